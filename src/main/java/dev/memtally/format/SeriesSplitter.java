package dev.memtally.format;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;

/**
 * Presents a series one part at a time, so that a cut line does not take the next one with it. A part ends before a
 * line that opens as the first document does, such as <code>{"Capture"</code>. No line is ever held whole.
 */
final class SeriesSplitter extends Reader {
    private static final int BUFFER_CHARS = 64 * 1024;

    private final BufferedReader text;
    private final String opening;
    private int linesRead;
    private int linesAbovePart;
    private boolean isPartOver = true;
    private char lastVisible;

    SeriesSplitter(Input input) {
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
    boolean endsAsJson() throws IOException {
        skipRest();
        return lastVisible
                == switch (opening.charAt(0)) {
                    case '{' -> '}';
                    case '[' -> ']';
                    default -> opening.charAt(0);
                };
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
        lastVisible = end > offset ? into[end - 1] : lastVisible;
        return read;
    }

    /** The input stays open for the next part. */
    @Override
    public void close() {}

    /** Counts the lines up to the next that may open a part, and returns where that one starts. */
    private int endOfRun(char[] chars, int start, int end) {
        for (int at = start; at < end; at++) {
            if (chars[at] == '\n') {
                linesRead++;
                if (at + 1 < end && chars[at + 1] == opening.charAt(0)) {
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

    /** From the start of the JSON to its second double quote, which as a rule ends the first key. */
    private static String openingOf(Head head) {
        String json = new String(head.bytes(), StandardCharsets.ISO_8859_1).substring(head.jsonStart());
        return json.substring(0, json.indexOf('"', json.indexOf('"') + 1) + 1);
    }
}
