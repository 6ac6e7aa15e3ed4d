package dev.memtally.format;

import dev.memtally.model.Limits;
import dev.memtally.model.Unit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a UTF-8 stream. Unlike a {@link java.io.BufferedReader} it takes adb's CR CR LF for one line end, limits
 * a line's length, and tells whether the last line was cut short.
 */
public final class Lines {
    private final InputStream stream;
    private byte[] buffer = new byte[32 * 1024];
    private int start;
    private int end;
    private long number;
    private boolean isTerminated;

    public Lines(InputStream stream) {
        this.stream = stream;
    }

    /** The next line without its end, or null after the last. */
    public @Nullable String next() throws IOException {
        int length = 0;
        do {
            for (; start + length < end; length++) {
                if (buffer[start + length] == '\n') {
                    return take(length, true);
                }
            }
        } while (readMore());
        return length == 0 ? null : take(length, false);
    }

    /** The number of the line last returned, from 1. */
    public long number() {
        return number;
    }

    /** {@code line 12}, for a message about the line last returned. */
    public String place() {
        return "line " + number;
    }

    /** Whether the line last returned had a line end. If not, its last number may be cut short. */
    public boolean isTerminated() {
        return isTerminated;
    }

    private String take(int length, boolean terminated) {
        int textLength = length;
        while (textLength > 0 && buffer[start + textLength - 1] == '\r') {
            textLength--;
        }
        var line = new String(buffer, start, textLength, StandardCharsets.UTF_8);
        start += terminated ? length + 1 : length;
        isTerminated = terminated;
        number++;
        return line;
    }

    private boolean readMore() throws IOException {
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, end - start);
            end -= start;
            start = 0;
        }
        if (end >= Limits.MAX_LINE_BYTES) {
            throw new Limits.ExceededException("line " + (number + 1) + " is longer than the limit of "
                    + Unit.BYTES.format(Limits.MAX_LINE_BYTES));
        }
        if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, end * 2);
        }
        int read = stream.read(buffer, end, buffer.length - end);
        end += Math.max(read, 0);
        return read >= 0;
    }
}
