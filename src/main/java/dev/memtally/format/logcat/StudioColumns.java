package dev.memtally.format.logcat;

/**
 * What follows the stamp in text copied from Android Studio. In the present form users can resize or hide any column,
 * and have a repeated tag left blank.
 *
 * <pre>
 * 4321-4348  ANGLE                   com.example.game                     I  text
 * 4321-4348/com.example.game I/ANGLE: text
 * </pre>
 */
final class StudioColumns {
    /** More spaces than any pid column leaves before the tag. */
    private static final int BLANK_TAG_SPACES = 10;

    private static final Literal UNKNOWN_PACKAGE = Literal.of("pid-");
    private static final Literal INFO = Literal.of("INFO: ");
    private static final Literal EVENT = Literal.of("EVENT: ");

    private final Cursor line;
    private final Names names;

    StudioColumns(Cursor line, Names names) {
        this.line = line;
        this.names = names;
    }

    boolean read(Header header, Tag previousTag, boolean hasStamp) {
        int afterIds = line.position();
        line.skipSpaces();
        boolean hasPid = line.isAtDigit();
        long pid = hasPid ? line.decimal() : 0;
        boolean hasTid = hasPid && line.skip('-');
        long tid = hasTid ? line.decimal() : 0;
        if (!line.isSound() || !header.setIds(pid, tid)) {
            return false;
        }
        if (hasTid && line.skip('/')) {
            return readOld(header);
        }
        afterIds = hasPid ? line.position() : afterIds;
        line.restartAt(afterIds);
        return line.peek() == ' ' && readColumns(header, previousTag, hasStamp, hasTid);
    }

    private boolean readColumns(Header header, Tag previousTag, boolean hasStamp, boolean hasTid) {
        int start = line.position();
        boolean isSurelyStudio = hasStamp && hasTid;
        boolean hasPriority = findPriority(isSurelyStudio);
        int end = hasPriority ? line.position() : findMessage(start);
        readTagAndPackage(header, previousTag, start, end);
        line.restartAt(hasPriority ? end + 1 : end);
        if (isSurelyStudio || header.tag == Tag.ANGLE) {
            return true;
        }
        if (hasPriority && (hasStamp || hasTid)) {
            return true;
        }
        // Any table may have a number and a lone capital, and any program's log a stamp, a thread's id and INFO.
        boolean hasPaddedPackage = !header.process.isEmpty() && line.peek(-2) == ' ';
        boolean looksLikeStudio = hasTid || (header.pid != 0 && (hasPriority || hasPaddedPackage));
        line.skipSpaces();
        return looksLikeStudio && header.tag == Tag.NONE && (line.isAt(INFO) || line.isAt(EVENT));
    }

    private boolean readOld(Header header) {
        header.process = readPackage();
        if (!line.skip(' ') || !Priority.skipWith('/', line)) {
            return false;
        }
        header.tag = Tag.readUpTo(':', line);
        return true;
    }

    /** Moves to a lone capital at the line's end or before two spaces, of which a web page leaves one. */
    private boolean findPriority(boolean isOneSpaceEnough) {
        while (line.find(' ')) {
            line.skipSpaces();
            boolean hasGap = line.peek(1) == ' ' && (isOneSpaceEnough || line.peek(2) <= ' ');
            if (Priority.isAt(line) && (line.remaining() == 1 || hasGap)) {
                return true;
            }
        }
        return false;
    }

    /** With the priority hidden, only ANGLE's own prefix shows where the columns end. */
    private int findMessage(int from) {
        line.restartAt(from);
        if (!line.find(INFO)) {
            line.restartAt(from);
            line.find(EVENT);
        }
        return line.position();
    }

    private void readTagAndPackage(Header header, Tag previousTag, int start, int end) {
        line.restartAt(start);
        line.skipSpaces();
        boolean isBlank = line.position() - start >= BLANK_TAG_SPACES;
        if (isBlank || line.position() >= end) {
            header.tag = isBlank ? previousTag : Tag.NONE;
            return;
        }
        int first = line.position();
        Tag known = Tag.skipName(line);
        if (known == Tag.OTHER || line.peek(-1) != ' ') {
            line.restartAt(first);
            known = isPackage() ? Tag.NONE : Tag.OTHER;
            line.restartAt(first);
        }
        String process = known == Tag.OTHER || line.position() >= end ? "" : readPackage();
        line.skipSpaces();
        // With a further word, the first was only part of the tag.
        header.tag = line.position() >= end ? known : Tag.OTHER;
        header.process = process;
    }

    /** Whether a column is the package's, which comes first when the tag is hidden. */
    private boolean isPackage() {
        boolean isUnknown = line.isAt(UNKNOWN_PACKAGE);
        while (line.peek() > ' ' && line.peek() != '.' && line.peek() != '_') {
            line.advance(1);
        }
        return isUnknown || line.peek() > ' ';
    }

    private String readPackage() {
        int start = line.position();
        boolean isUnknown = line.peek() == '?' || line.isAt(UNKNOWN_PACKAGE);
        line.find(' ');
        return isUnknown ? "" : names.since(line, start);
    }
}
