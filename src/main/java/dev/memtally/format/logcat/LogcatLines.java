package dev.memtally.format.logcat;

import dev.memtally.model.Moment;
import dev.memtally.model.Moment.Clock;

/** Answers questions about single lines, for those who do not parse a whole log. An instance is for one thread. */
public final class LogcatLines {
    /** No header is longer. */
    private static final int MAX_BYTES = 256;

    private static final Literal BEGINNING = Literal.of("- beginning of ");
    private static final Literal PROCESS = Literal.of("- PROCESS ");

    private final byte[] buffer = new byte[MAX_BYTES + 1 + Cursor.SLACK];
    private final Cursor cursor = new Cursor(buffer);
    private final LogcatParser parser = new LogcatParser(cursor, new Names());

    /** Whether the start of a text is logcat's: it has logcat's divider, or entries that are no chance likeness. */
    public static boolean isLogcat(byte[] text) {
        var lines = new LogcatLines();
        int entries = 0;
        int others = 0;
        for (int start = 0, end; start < text.length && entries < 3; start = end + 1) {
            end = start;
            while (end < text.length && text[end] != '\n') {
                end++;
            }
            switch (lines.parse(text, start, end - start)) {
                case ENTRY -> entries++;
                case TEXT -> others += lines.cursor.remaining() > 0 ? 1 : 0;
                case DIVIDER -> entries += lines.isLogcatsDivider() ? 3 : 0;
            }
        }
        return entries >= 3 || (entries > 0 && entries >= others);
    }

    /** The stamp of a line; {@link Moment#UNKNOWN} for a divider or any other line without one. */
    public Moment timeOf(byte[] bytes, int offset, int length) {
        boolean isEntry = parse(bytes, offset, length) == LogcatParser.Line.ENTRY;
        Header header = parser.header();
        return isEntry && header.clock != Clock.NONE ? new Moment(header.clock, header.nanos) : Moment.UNKNOWN;
    }

    /** The header of the line that {@link #timeOf} last found a stamp in. The next call changes it. */
    public Header header() {
        return parser.header();
    }

    private LogcatParser.Line parse(byte[] bytes, int offset, int length) {
        int kept = Math.min(length, MAX_BYTES);
        System.arraycopy(bytes, offset, buffer, 0, kept);
        buffer[kept] = '\n';
        cursor.startLine(0);
        return parser.parse();
    }

    private boolean isLogcatsDivider() {
        while (cursor.peek(1) == '-') {
            cursor.advance(1);
        }
        return cursor.isAt(BEGINNING) || cursor.isAt(PROCESS);
    }
}
