package dev.memtally.live.follow;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;

/** A stream that waits for its bytes, and hands over as many as there are. */
abstract class BulkStream extends InputStream {
    /** At least one byte, or -1 at the end. */
    abstract int readSome(byte[] bytes, int from, int length) throws IOException, InterruptedException;

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        try {
            return length == 0 ? 0 : readSome(bytes, from, length);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    @Override
    public int read() throws IOException {
        var one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }
}
