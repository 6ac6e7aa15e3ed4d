package dev.memtally.ui.attach;

import dev.memtally.live.LiveStatus;
import dev.memtally.live.LiveStatus.Phase;
import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Mark;
import dev.memtally.model.Unit;
import java.util.StringJoiner;

/**
 * How far a session has come, and the words for it.
 *
 * @param rateFrom the status from which the next rate is measured
 */
record Progress(LiveStatus status, Capture capture, LiveStatus rateFrom, long linesPerSecond) {
    private static final long RATE_MILLIS = 1000;

    static Progress atStart(LiveStatus status, Capture capture) {
        return new Progress(status, capture, status, 0);
    }

    Progress next(LiveStatus now, Capture latest) {
        long millis = now.elapsed().minus(rateFrom.elapsed()).toMillis();
        return millis < RATE_MILLIS
                ? new Progress(now, latest, rateFrom, linesPerSecond)
                : new Progress(now, latest, now, (now.logLines() - rateFrom.logLines()) * 1000 / millis);
    }

    Phase phase() {
        return status.phase();
    }

    boolean hasEnded() {
        return phase().hasEnded();
    }

    String phaseWord() {
        return switch (phase()) {
            case CONNECTING -> "Connecting";
            case RECORDING -> "Recording to disk";
            case WAITING -> "Waiting";
            case STOPPED -> "Stopped";
            case FAILED -> "Failed";
        };
    }

    /** {@code Recording to disk · 2:05, 46,486 log lines, 4.2 MiB · 1,840 lines/s · 402 GPU events · 1 reconnect}. */
    String line() {
        var parts = new StringJoiner(" · ").add(phaseWord()).add(status.summary());
        if (!hasEnded() && status.logLines() > 0) {
            parts.add(Unit.countOf(linesPerSecond, "line") + "/s");
        }
        capture.gpuLog().ifPresent(log -> parts.add(Unit.countOf(log.eventCount(), "GPU event")));
        long reconnects = count(Mark.Kind.RECONNECT);
        long gaps = count(Mark.Kind.GAP);
        if (reconnects > 0) {
            parts.add(Unit.countOf(reconnects, "reconnect") + (gaps == 0 ? ", nothing lost" : ""));
        }
        if (gaps > 0) {
            parts.add(Unit.countOf(gaps, "gap") + " in the data");
        }
        return parts.toString();
    }

    /** The reader's explanation, or the usual cause while there is no log to judge by. */
    String whyNoAngleReports() {
        return capture.diagnostics().stream()
                .filter(each -> each.severity() == Diagnostic.Severity.ADVICE)
                .map(Diagnostic::message)
                .filter(message -> message.contains("ANGLE"))
                .findFirst()
                .orElse("The log has no GPU memory reports from ANGLE. They have to be set up first.");
    }

    private long count(Mark.Kind kind) {
        return capture.marks().stream().filter(mark -> mark.kind() == kind).count();
    }
}
