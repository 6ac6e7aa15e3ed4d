package dev.memtally.format.angle;

import dev.memtally.format.angle.Message.Kind;
import dev.memtally.format.logcat.Cursor;
import dev.memtally.format.logcat.Literal;
import dev.memtally.format.logcat.LogcatParser;
import dev.memtally.format.logcat.Names;
import dev.memtally.model.gpu.Acquired;
import dev.memtally.model.gpu.Callback;
import dev.memtally.model.gpu.Stats;
import org.jspecify.annotations.Nullable;

/** Reads the text of one message. ANGLE's column widths are minimums, so nothing here goes by column. */
final class MessageParser {
    private static final Literal INFO = Literal.of("INFO:");
    private static final Literal EVENT = Literal.of("EVENT:");
    private static final Literal GL = Literal.of("gl");
    private static final Literal EGL = Literal.of("egl");

    private static final Literal ALLOCATE = Literal.of("Allocate: size=");
    private static final Literal FREE = Literal.of("Free: size=");
    private static final Literal IMPORT = Literal.of("Import: size=");
    private static final Literal UNIMPORT = Literal.of("Un-Import: size=");
    private static final Literal FAILURE = Literal.of("allocFail: size=");
    private static final Literal TYPE = Literal.of("; type=");
    private static final Literal HEAP = Literal.of("; heapIdx=");
    private static final Literal ID = Literal.of("; id=");
    private static final Literal HANDLE = Literal.of("; handle=");
    private static final Literal TOTAL = Literal.of(": Total=");

    private static final Literal OVERALL = Literal.of("GPU Memory Total");
    private static final Literal SUB_TOTALS = Literal.of("Sub-Totals");
    private static final Literal OF_TYPE = Literal.of("- Type=");
    private static final Literal ALLOCATED = Literal.of("Allocated=");
    private static final Literal IMPORTED = Literal.of("Imported=");
    private static final Literal MAX = Literal.of(" (max=");

    private static final int NUMBER_COLUMNS = 10;

    /** 1 TiB. No GPU has a larger object. */
    private static final int MAX_OBJECT_BITS = 40;

    private final Cursor line;
    private final Names names;
    private boolean mayBeCut;

    MessageParser(Cursor line, Names names) {
        this.line = line;
        this.names = names;
    }

    /** Says whether the lines to come lack their line end, as the last of a capture that was stopped does. */
    void mayBeCut(boolean mayBe) {
        mayBeCut = mayBe;
    }

    /** Reads the message at the cursor. Returns null if it is of no interest. */
    @Nullable
    Kind parse(Message message) {
        message.followsUnknownText = false;
        line.skipSpaces();
        int start = line.position();
        if (line.skip(INFO)) {
            line.skipSpaces();
            Kind report = readReport(message);
            if (report != null || line.isAt(SUB_TOTALS)) {
                return report;
            }
            line.restartAt(start);
        } else if (line.skip(EVENT) || line.isAt(GL) || line.isAt(EGL)) {
            return readCall(message);
        }
        return readRemark(message);
    }

    /** As {@link #parse}, where something unknown may come first: a build server's time stamp, or Apple's header. */
    @Nullable
    Kind search(Message message) {
        int start = line.position();
        Kind kind = parse(message);
        if (kind != null) {
            return kind;
        }
        line.restartAt(start + 1);
        if (!line.find(INFO)) {
            line.restartAt(start + 1);
            line.find(EVENT);
        }
        kind = line.remaining() > 0 ? parse(message) : null;
        message.followsUnknownText = true;
        return kind != null ? kind : searchRemark(message, start);
    }

    private @Nullable Kind searchRemark(Message message, int start) {
        line.restartAt(start);
        for (int left = Math.min(line.remaining(), LogcatParser.MAX_PREFIX_BYTES); left > 1; left--) {
            line.advance(1);
            if (LogcatParser.mayFollowPrefix(line, start) && Remarks.mayStartAt(line)) {
                return readRemark(message);
            }
        }
        return null;
    }

    private @Nullable Kind readReport(Message message) {
        Literal word;
        Kind kind = Kind.ACQUIRE;
        Acquired how = Acquired.ALLOCATED;
        switch (line.peek()) {
            case 'A' -> word = ALLOCATE;
            case 'F' -> {
                word = FREE;
                kind = Kind.RELEASE;
            }
            case 'I' -> {
                word = IMPORT;
                how = Acquired.IMPORTED;
            }
            case 'U' -> {
                word = UNIMPORT;
                kind = Kind.RELEASE;
                how = Acquired.IMPORTED;
            }
            case 'a' -> {
                word = FAILURE;
                kind = Kind.FAILURE;
            }
            default -> {
                return readStats(message.stats);
            }
        }
        if (!line.skip(word)) {
            return null;
        }
        message.callback.how = how;
        boolean isSound = readCallback(message.callback)
                && (kind != Kind.ACQUIRE || message.callback.sizeBytes >>> MAX_OBJECT_BITS == 0);
        return isSound ? kind : Kind.DAMAGED;
    }

    //  Allocate: size=   1048576; type=Device Memory  ; heapIdx=0; id=2a; handle=b400007a1c2d3e40: Total=   9437184
    private boolean readCallback(Callback callback) {
        // Text that went through a web page has single spaces, and so a short total is no sign of a cut.
        boolean keepsPadding = line.peek(1) == ' ' && !line.hadTabs();
        callback.sizeBytes = line.paddedDecimal();
        line.expect(TYPE);
        callback.type = readName(';');
        line.expect(HEAP);
        line.decimal();
        line.expect(ID);
        callback.id = line.hex();
        line.expect(HANDLE);
        callback.handle = line.hex();
        line.expect(TOTAL);
        int totalStart = line.position();
        callback.totalBytes = line.paddedDecimal();
        boolean isCut = line.position() - totalStart < NUMBER_COLUMNS && (mayBeCut || keepsPadding);
        // After a cut, the next capture's first line may follow on: Total=   94303-14 10:00:00.123
        boolean runsOn = line.peek() == '-' || line.peek() == '.';
        return line.isSound() && !isCut && !runsOn;
    }

    // GPU Memory Totals:       Allocated=   9441280 (max=  12587008);  Imported=  10444800 (max=  10444800)
    // - Type=  Device Memory:  Allocated=   9437184 (max=  12582912);  Imported=  10444800 (max=  10444800)
    private @Nullable Kind readStats(Stats stats) {
        boolean isOfType = line.skip(OF_TYPE);
        if (!isOfType && !line.skip(OVERALL)) {
            return null;
        }
        stats.type = readName(':');
        line.expect(':');
        line.skipSpaces();
        line.expect(ALLOCATED);
        stats.allocatedBytes = line.paddedDecimal();
        stats.allocatedMaxBytes = readMax();
        line.expect(';');
        line.skipSpaces();
        line.expect(IMPORTED);
        stats.importedBytes = line.paddedDecimal();
        stats.importedMaxBytes = readMax();
        return !line.isSound() ? Kind.DAMAGED : isOfType ? Kind.TYPE_STATS : Kind.OVERALL_STATS;
    }

    private long readMax() {
        line.expect(MAX);
        long maxBytes = line.paddedDecimal();
        line.expect(')');
        return maxBytes;
    }

    // EVENT: glBufferData(context = 1, target = GL_ARRAY_BUFFER, ...)      in angle_debug.txt, without the prefix
    private @Nullable Kind readCall(Message message) {
        line.skipSpaces();
        int start = line.position();
        if (!line.isAt(GL) && !line.isAt(EGL)) {
            return null;
        }
        while (line.peek() >= '0') {
            line.advance(1);
        }
        if (line.peek() != '(') {
            return null;
        }
        message.text = names.since(line, start);
        return Kind.CALL;
    }

    private @Nullable Kind readRemark(Message message) {
        if (!Remarks.mayStartAt(line)) {
            return null;
        }
        message.text = line.rest();
        return Kind.REMARK;
    }

    private String readName(char end) {
        int start = line.position();
        return line.find(end) ? names.since(line, start) : "";
    }
}
