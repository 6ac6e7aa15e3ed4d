package dev.memtally.format.angle;

import com.carrotsearch.hppc.IntArrayList;
import dev.memtally.format.angle.Message.Kind;
import dev.memtally.format.logcat.Cursor;
import dev.memtally.format.logcat.Header;
import dev.memtally.format.logcat.LogcatParser;
import dev.memtally.format.logcat.LogcatParser.Line;
import dev.memtally.format.logcat.Names;
import dev.memtally.format.logcat.Tag;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * A stretch of the input and the messages in it. It is parsed without knowing what came before, so on any core, and is
 * then used again for another stretch.
 */
final class Chunk {
    /** Logcat's entries have at most 4 KB. A far longer line is junk, and no more of it than this is ever kept. */
    static final int MAX_LINE_BYTES = 32 * 1024;

    private static final int CAPACITY = 256 * 1024;

    private final byte[] bytes = new byte[CAPACITY + 1 + Cursor.SLACK];
    private final Cursor cursor = new Cursor(bytes);
    private final Names names = new Names();
    private final LogcatParser logcat = new LogcatParser(cursor, names);
    private final MessageParser angle = new MessageParser(cursor, names);
    private int length;

    /** Where in the input the line after this chunk's last starts. */
    long endOffset;

    // What parsing found.
    Message[] messages = {new Message()};
    int messageCount;
    int lineCount;
    int entryCount;
    final IntArrayList overlongLines = new IntArrayList();

    /** Returns how many of the bytes fitted. */
    int append(byte[] more, int offset, int count) {
        int taken = Math.min(count, CAPACITY - length);
        System.arraycopy(more, offset, bytes, length, taken);
        length += taken;
        return taken;
    }

    /** Returns how many bytes came; 0 at the stream's end. */
    int fillFrom(InputStream stream) throws IOException {
        int taken = stream.readNBytes(bytes, length, CAPACITY - length);
        length += taken;
        return taken;
    }

    boolean isEmpty() {
        return length == 0;
    }

    /** Starts another chunk with the unfinished line at this one's end. The input has had that many bytes so far. */
    void passUnfinishedLineTo(Chunk next, long offset) {
        int cut = length;
        while (cut > 0 && bytes[cut - 1] != '\n') {
            cut--;
        }
        next.length = 0;
        next.append(bytes, cut, Math.min(length - cut, MAX_LINE_BYTES + 1));
        endOffset = offset - (length - cut);
        length = cut;
    }

    /** Parses a chunk that holds one line without its end, and empties it. */
    Chunk parseAsLine(boolean mayBeCut) {
        bytes[length++] = '\n';
        angle.mayBeCut(mayBeCut);
        parse();
        angle.mayBeCut(false);
        length = 0;
        return this;
    }

    Chunk parse() {
        messageCount = 0;
        lineCount = 0;
        entryCount = 0;
        overlongLines.clear();
        logcat.restart();
        for (int start = 0; start < length; lineCount++) {
            start = parseLine(start);
        }
        return this;
    }

    /** What a line without a header at the start of the next chunk belongs to. */
    Header openHeader() {
        return logcat.openHeader();
    }

    private int parseLine(int start) {
        int next = cursor.startLine(start);
        if (next - start > MAX_LINE_BYTES) {
            overlongLines.add(lineCount);
            return next;
        }
        Line line = logcat.parse();
        entryCount += line == Line.ENTRY ? 1 : 0;
        if (logcat.header().tag() != Tag.OTHER) {
            Message message = messages[messageCount];
            Kind kind = line == Line.TEXT ? angle.search(message) : angle.parse(message);
            if (kind != null) {
                keep(message, kind);
            }
        }
        return next;
    }

    private void keep(Message message, Kind kind) {
        message.kind = kind;
        message.lineInChunk = lineCount;
        message.header.copyFrom(logcat.header());
        if (++messageCount == messages.length) {
            messages = Arrays.copyOf(messages, messageCount * 2);
            for (int index = messageCount; index < messages.length; index++) {
                messages[index] = new Message();
            }
        }
    }
}
