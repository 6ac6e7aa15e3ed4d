package dev.memtally.format.logcat;

/**
 * Takes the header off each line of a stretch of log, whatever its form. Files get concatenated, so each line is judged
 * by itself. Every form may have any stamp of {@link Stamps}, colours, a uid before its pid, and a prefix
 * that some other tool added.
 */
public final class LogcatParser {
    /** What a line turned out to be. */
    public enum Line {
        /** It has a header. */
        ENTRY,
        /** It has none: it continues the last entry in the forms that allow that, and otherwise stands bare. */
        TEXT,
        /** {@code --------- beginning of main}, or another such line that is no entry's. */
        DIVIDER
    }

    private static final byte ESCAPE = 0x1B;
    private static final Literal COLOUR_RESET = Literal.of("\033[0m");
    private static final Literal DASHES = Literal.of("---------");
    private static final Literal TRAILER = Literal.of("  (");

    private static final Literal INFO = Literal.of("INFO: ");
    private static final int MAX_NUMBERS = 3;

    /** What another tool puts before each line is shorter than this. */
    public static final int MAX_PREFIX_BYTES = 120;

    private final Cursor line;
    private final Stamps stamps = new Stamps();
    private final StudioColumns studio;
    private final Header header = new Header();

    /** The last header that later lines may continue: that of {@code -v long} or of Android Studio. */
    private final Header open = new Header();

    private boolean isOpen;
    private boolean mayContinue;
    private long lastNumber;
    private long numberBefore;

    public LogcatParser(Cursor line, Names names) {
        this.line = line;
        this.studio = new StudioColumns(line, names);
    }

    /** Starts on a stretch whose earlier lines are unknown: see {@link Header#completeFrom}. */
    public void restart() {
        open.leaveToEarlier();
        isOpen = true;
    }

    /** Reads the cursor's line, and leaves the cursor at the message, unless the tag is {@link Tag#OTHER}. */
    public Line parse() {
        line.skipSpaces();
        if (line.peek() == ESCAPE || (line.remaining() > 0 && line.peek(line.remaining() - 1) == 'm')) {
            stripColours();
            line.skipSpaces();
        }
        int start = line.position();
        if (readHeader() || readHeaderAfterPrefix(start)) {
            isOpen = mayContinue;
            if (isOpen) {
                open.copyFrom(header);
            }
            return Line.ENTRY;
        }
        line.restartAt(start);
        if (line.find(DASHES) && (line.position() == start || mayFollowPrefix(line, start))) {
            header.clear();
            return Line.DIVIDER;
        }
        line.restartAt(start);
        header.copyFrom(openHeader());
        return Line.TEXT;
    }

    /** Of the line last parsed. */
    public Header header() {
        return header;
    }

    /** What a next line without a header would belong to. */
    public Header openHeader() {
        if (!isOpen) {
            open.clear();
        }
        return open;
    }

    // ESC[32mI/ANGLE   ( 4321): textESC[0m
    private void stripColours() {
        while (line.peek() == ESCAPE && line.find('m')) {
            line.advance(1);
        }
        int start = line.position();
        if (line.remaining() >= COLOUR_RESET.length()) {
            line.restartAt(line.end() - COLOUR_RESET.length());
            if (line.isAt(COLOUR_RESET)) {
                line.endAt(line.position());
            }
        }
        line.restartAt(start);
    }

    private boolean readHeader() {
        header.clear();
        mayContinue = false;
        return line.isAtDigit() ? readFromDigit() : readWithoutStamp();
    }

    // log.txt:812:03-14 10:00:00.123  4321  4348 I ANGLE   : text      from grep; likewise a quote or a build's log
    /** Any text may look like a header somewhere, so here one counts only if it has a pid. */
    private boolean readHeaderAfterPrefix(int start) {
        int limit = Math.min(line.end(), start + MAX_PREFIX_BYTES);
        line.restartAt(start);
        for (int at = start + 1; at < limit && !line.isAt(INFO); at++) {
            line.restartAt(at);
            if (mayFollowPrefix(line, start)) {
                if (readHeader() && header.pid != 0) {
                    return true;
                }
                line.restartAt(at);
            }
        }
        return false;
    }

    /** Whether the text from an earlier position up to the cursor may be a prefix. An m ends a colour code. */
    public static boolean mayFollowPrefix(Cursor line, int start) {
        byte last = line.peek(-1);
        return line.position() - start < MAX_PREFIX_BYTES
                && line.peek() != ' '
                && (last == ' ' || last == ':' || last == 'm');
    }

    private boolean readFromDigit() {
        int start = line.position();
        boolean hasStamp = stamps.read(line, header);
        if (!hasStamp) {
            line.restartAt(start);
        }
        line.skip(':');
        int afterStamp = line.position();
        if (hasStamp && readThreadtime()) {
            return true;
        }
        line.restartAt(afterStamp);
        line.skipSpaces();
        if (hasStamp && Priority.skipWith('/', line)) {
            return readBrief();
        }
        if (hasStamp && isAtSecondStamp(afterStamp)) {
            return false;
        }
        line.restartAt(afterStamp);
        mayContinue = true;
        return studio.read(header, openHeader().tag, hasStamp);
    }

    // 09:00:00.500 03-14 10:00:00.123  4321  4348 I ANGLE   : text      the first is a terminal's or a build server's
    private boolean isAtSecondStamp(int afterStamp) {
        line.restartAt(afterStamp);
        line.skipSpaces();
        return line.isAtDigit() && stamps.read(line, header);
    }

    private boolean readWithoutStamp() {
        if (line.skip('[')) {
            mayContinue = true;
            return readLong();
        }
        return Priority.skipWith('/', line) ? readBrief() : Priority.skipWith('(', line) && readProcessOrThread();
    }

    // 03-14 10:00:00.123  4321  4348 I ANGLE   : text
    // 03-14 10:00:00.123  root  4321  4348 I ANGLE   : text
    private boolean readThreadtime() {
        line.skipSpaces();
        skipUidName(' ');
        long pid = line.decimal();
        long tid = line.paddedDecimal();
        line.expect(' ');
        if (!Priority.isAt(line)) {
            pid = tid;
            tid = line.paddedDecimal();
            line.expect(' ');
        }
        if (!line.isSound() || !Priority.skipWith(' ', line)) {
            return false;
        }
        header.tag = Tag.readUpTo(':', line);
        return header.setIds(pid, tid);
    }

    // I/ANGLE   ( 4321): text      with a stamp before it, this is -v time
    // I/ANGLE   : text
    private boolean readBrief() {
        Tag tag = Tag.skipName(line);
        while (line.remaining() > 0 && line.peek() != '(' && line.peek() != ':') {
            tag = Tag.OTHER;
            line.advance(1);
        }
        if (line.skip('(') && readNumbers() > 0 && line.skip(')') && !header.setIds(lastNumber, 0)) {
            return false;
        }
        header.tag = line.skip(':') ? tag : Tag.OTHER;
        return line.peek(-1) == ':' || line.find(':');
    }

    // I( 4321) text  (ANGLE)
    // I( 4321: 4348) text
    private boolean readProcessOrThread() {
        int numbers = readNumbers();
        if (numbers == 0 || !line.skip(')')) {
            return false;
        }
        boolean isProcess = (numbers < MAX_NUMBERS && readTrailer()) || numbers == 1;
        return isProcess ? header.setIds(lastNumber, 0) : header.setIds(numberBefore, lastNumber);
    }

    private boolean readTrailer() {
        int message = line.position();
        boolean isFound = false;
        if (line.peek(line.remaining() - 1) == ')') {
            int trailer = line.end();
            do {
                line.restartAt(--trailer);
                isFound = line.isAt(TRAILER);
            } while (!isFound && trailer > message);
            if (isFound) {
                line.advance(TRAILER.length());
                Tag tag = Tag.skipName(line);
                header.tag = line.remaining() == 1 ? tag : Tag.OTHER;
                line.endAt(trailer);
            }
        }
        line.restartAt(message);
        return isFound;
    }

    // [ 03-14 10:00:00.123  4321: 4348 I/ANGLE    ]
    private boolean readLong() {
        line.skipSpaces();
        if (!stamps.read(line, header) || readNumbers() < 2) {
            return false;
        }
        line.skipSpaces();
        if (!Priority.skipWith('/', line)) {
            return false;
        }
        header.tag = Tag.readUpTo(']', line);
        return header.setIds(numberBefore, lastNumber);
    }

    /** Reads {@code uid: pid: tid} or some of it, and returns how many parts there were; 0 if it is something else. */
    private int readNumbers() {
        line.skipSpaces();
        int count = skipUidName(':') && line.skip(':') ? 1 : 0;
        do {
            numberBefore = lastNumber;
            lastNumber = line.paddedDecimal();
            count++;
        } while (line.skip(':'));
        return line.isSound() && count <= MAX_NUMBERS ? count : 0;
    }

    private boolean skipUidName(char end) {
        if (line.peek() < 'a' || !line.find(end)) {
            return false;
        }
        line.skipSpaces();
        return true;
    }
}
