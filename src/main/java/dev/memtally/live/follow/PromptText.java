package dev.memtally.live.follow;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.format.Unwrapping;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Marked text in UTF-8, such as the UTF-16 that PowerShell redirects to a file. Unlike {@link Unwrapping#inUtf8}, a read
 * gives what has come instead of waiting to fill the buffer.
 */
final class PromptText extends BulkStream {
    private final Reader text;
    private final CharBuffer chars = CharBuffer.allocate(1 << 14);
    private ByteBuffer encoded = ByteBuffer.allocate(0);

    private PromptText(Reader text) {
        this.text = text;
    }

    static InputStream of(InputStream stream) throws IOException {
        BOMInputStream unmarked = Unwrapping.withoutMark(stream);
        return unmarked.hasBOM()
                ? new PromptText(new InputStreamReader(unmarked, unmarked.getBOMCharsetName()))
                : unmarked;
    }

    @Override
    int readSome(byte[] bytes, int from, int length) throws IOException {
        if (!encoded.hasRemaining()) {
            if (text.read(chars.clear()) < 0) {
                return -1;
            }
            encoded = UTF_8.encode(chars.flip());
        }
        int count = Math.min(length, encoded.remaining());
        encoded.get(bytes, from, count);
        return count;
    }
}
