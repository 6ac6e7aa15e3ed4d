package dev.memtally.format.fuchsia;

import dev.memtally.format.Head;
import dev.memtally.format.Input;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;

/**
 * Presents a series one part at a time, so that a cut line does not take the next one with it. A part ends before a
 * line that opens as the first capture does, such as <code>{"Capture"</code>. No line is ever held whole.
 */
final class CaptureSplitter extends Reader {
    private static final int BUFFER_CHARS = 64 * 1024;

    private final BufferedReader text;
    private final String opening;
    private int linesRead;
    private int linesAbovePart;
    private boolean isPartOver = true;
    private boolean endsWithBrace;

    CaptureSplitter(Input input) {
        text = new BufferedReader(input.jsonText(), BUFFER_CHARS);
        opening = openingOf(input.head());
    }

    /** Moves past what is left of this part; false at the end of the input. */
    boolean nextPart() throws IOException {
        skipRest();
        isPartOver = false;
        linesAbovePart = linesRead;
        return !peek(1).isEmpty();
    }

    int linesAbovePart() {
        return linesAbovePart;
    }

    /** Skips the rest of the part, and tells whether it ended as JSON does, rather than as a prompt or notice. */
    boolean endsWithBrace() throws IOException {
        skipRest();
        return endsWithBrace;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (isPartOver) {
            return -1;
        }
        text.mark(length);
        int read = text.read(into, offset, length);
        if (read <= 0) {
            return read;
        }
        int end = endOfRun(into, offset, offset + read);
        if (end < offset + read) {
            text.reset();
            read = text.read(into, offset, end - offset);
        }
        isPartOver = into[end - 1] == '\n' && peek(opening.length()).equals(opening);
        while (end > offset && into[end - 1] <= ' ') {
            end--;
        }
        endsWithBrace = end > offset ? into[end - 1] == '}' : endsWithBrace;
        return read;
    }

    /** The input stays open for the next part. */
    @Override
    public void close() {}

    /** Counts the lines up to the next that starts with a brace, and returns where that one starts. */
    private int endOfRun(char[] chars, int start, int end) {
        for (int at = start; at < end; at++) {
            if (chars[at] == '\n') {
                linesRead++;
                if (at + 1 < end && chars[at + 1] == '{') {
                    return at + 1;
                }
            }
        }
        return end;
    }

    private void skipRest() throws IOException {
        transferTo(Writer.nullWriter());
    }

    private String peek(int length) throws IOException {
        var ahead = new char[length];
        text.mark(length);
        int read = IOUtils.read(text, ahead);
        text.reset();
        return new String(ahead, 0, read);
    }

    /** From the first brace to the end of the first key. */
    private static String openingOf(Head head) {
        String json = new String(head.bytes(), StandardCharsets.ISO_8859_1).substring(head.jsonStart());
        return json.substring(0, json.indexOf('"', json.indexOf('"') + 1) + 1);
    }
}
