package dev.memtally.live.local;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** One of the kernel's files with a 64-bit entry for each page: pagemap, kpagecount or kpageflags. */
final class PageTable implements Closeable {
    static final int MAX_ENTRIES = 1 << 14;

    private final FileChannel file;
    private final ByteBuffer buffer =
            ByteBuffer.allocate(MAX_ENTRIES * Long.BYTES).order(ByteOrder.nativeOrder());

    PageTable(Path path) throws IOException {
        file = FileChannel.open(path);
    }

    /** Valid until the next read. */
    LongBuffer read(long first, int count) throws IOException {
        buffer.clear().limit(count * Long.BYTES);
        while (buffer.hasRemaining()) {
            if (file.read(buffer, first * Long.BYTES + buffer.position()) <= 0) {
                throw new IOException("a page table ends early");
            }
        }
        return buffer.flip().asLongBuffer();
    }

    /** The entries at rising indexes. Near ones are read together, as a read costs far more than an entry. */
    long[] readEach(long[] indexes) throws IOException {
        int maxStride = 16;
        var entries = new long[indexes.length];
        for (int from = 0, to = 1; from < indexes.length; from = to++) {
            while (to < indexes.length
                    && indexes[to] - indexes[to - 1] <= maxStride
                    && indexes[to] - indexes[from] < MAX_ENTRIES) {
                to++;
            }
            LongBuffer run = read(indexes[from], (int) (indexes[to - 1] - indexes[from]) + 1);
            for (int at = from; at < to; at++) {
                entries[at] = run.get((int) (indexes[at] - indexes[from]));
            }
        }
        return entries;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
