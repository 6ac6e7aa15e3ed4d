package dev.memtally.format.angle;

import dev.memtally.format.Diagnostics;
import dev.memtally.format.angle.Advice.Sign;
import dev.memtally.format.angle.Message.Kind;
import dev.memtally.format.logcat.Days;
import dev.memtally.format.logcat.Header;
import dev.memtally.format.logcat.Tag;
import dev.memtally.format.logcat.Years;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Moment.Clock;
import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuLedger;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuRun;
import java.time.LocalDate;

/** Takes parsed chunks in the order of the log, and keeps all that depends on that order. */
final class Interpreter {
    /** Fewer lines that look like logcat's may be chance. */
    private static final int ENTRIES_OF_A_LOGCAT = 3;

    private final GpuLedger ledger = new GpuLedger();
    private final Apps apps = new Apps(ledger);
    private final Advice advice = new Advice();
    private final Diagnostics diagnostics = new Diagnostics();
    private final Remarks remarks = new Remarks(apps, advice, diagnostics);
    private final Years years = new Years(ledger::shiftEarlierTimes);
    private final Days days = new Days();
    private final Header openHeader = new Header();
    private long entries;
    private long firstDamagedLine;
    private boolean hasCalls;
    private boolean hasUnreadColumns;

    void datesNear(LocalDate date) {
        years.near(date);
    }

    void take(Chunk chunk, long firstLineNumber) {
        for (int index = 0; index < chunk.messageCount; index++) {
            Message message = chunk.messages[index];
            take(message, firstLineNumber + message.lineInChunk);
        }
        Header last = chunk.openHeader();
        last.completeFrom(openHeader);
        openHeader.copyFrom(last);
        entries += chunk.entryCount;
        if (entries >= ENTRIES_OF_A_LOGCAT) {
            advice.saw(Sign.LOGCAT);
        }
        for (int index = 0; index < chunk.overlongLines.size(); index++) {
            diagnostics.warn(
                    "line " + (firstLineNumber + chunk.overlongLines.get(index)),
                    "A line of more than " + Unit.BYTES.format(Chunk.MAX_LINE_BYTES)
                            + " is no log entry, and was skipped.");
        }
    }

    /** The log has ended, so no more releases are to come. */
    void finish() {
        apps.forEach(App::settle);
    }

    boolean hasReports() {
        return ledger.hasRuns();
    }

    /** 0 if there is none. */
    long firstDamagedLine() {
        return firstDamagedLine;
    }

    boolean hasSeenLogcatOrAngle() {
        return hasReports() || advice.hasSeen(Sign.LOGCAT) || advice.hasSeen(Sign.ANGLE);
    }

    Capture.Builder capture(GpuLog.Text text, long nowNanos) {
        apps.forEach(app -> app.settleIfQuiet(nowNanos));
        if (hasCalls) {
            advice.saw(Sign.PRINTS_INFO);
        }
        GpuLog log = ledger.log(text);
        var explanations = new Diagnostics();
        advice.explain(log.runs(), explanations);
        if (hasUnreadColumns && hasReports()) {
            explanations.advise(
                    "The text before ANGLE's messages is in no known form, so no pid or time is taken from it."
                            + " If it was copied from Android Studio, copy it again with the tag column shown.");
        }
        Capture.Builder capture = Capture.builder(advice.hasSeen(Sign.LOGCAT) ? "Android logcat" : "ANGLE log")
                .diagnostics(diagnostics.toList())
                .diagnostics(explanations.toList());
        for (GpuRun run : log.runs()) {
            capture.process(run.process());
            if (!run.hasCallbacks()) {
                String why = "ANGLE reported totals only. To see single objects, " + Advice.SWITCH_ON + ".";
                capture.absent(Metric.COUNT, why).absent(Metric.TRACKED, why);
            }
        }
        return hasReports()
                ? capture.gpuLog(log).snapshot(log.snapshotAt(log.eventCount())).marks(log.marks())
                : capture;
    }

    private void take(Message message, long lineNumber) {
        Header header = message.header;
        header.completeFrom(openHeader);
        if (message.kind == Kind.REMARK
                ? header.tag() == Tag.OTHER
                : !header.tag().mayBe(Tag.ANGLE)) {
            return;
        }
        if (header.clock() == Clock.WALL_WITHOUT_YEAR) {
            ledger.advanceTo(years.clock(), years.place(header.nanos()), lineNumber);
        } else if (header.clock() == Clock.TIME_OF_DAY) {
            ledger.advanceTo(header.clock(), days.place(header.nanos()), lineNumber);
        } else {
            ledger.advanceTo(header.clock(), header.nanos(), lineNumber);
        }
        if (message.kind == Kind.REMARK) {
            remarks.read(message.text, header, lineNumber);
        } else if (message.kind == Kind.DAMAGED) {
            firstDamagedLine = firstDamagedLine == 0 ? lineNumber : firstDamagedLine;
            diagnostics.lost("line " + lineNumber, "A report line is cut off or damaged, and was left out.");
        } else {
            hasCalls |= message.kind == Kind.CALL;
            hasUnreadColumns |= message.followsUnknownText && header.pid() == 0;
            App app = apps.get(header.pid());
            app.name(header.process());
            app.take(message);
        }
    }
}
