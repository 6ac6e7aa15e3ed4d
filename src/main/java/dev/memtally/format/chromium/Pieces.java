package dev.memtally.format.chromium;

import dev.memtally.format.OrderedTasks;
import dev.memtally.model.Limits;
import dev.memtally.model.Unit;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;

/** Cuts a stream into pieces that can be read apart, in a few buffers that are used again and again. */
public final class Pieces {
    /** Above the largest events and packets of real traces, and small enough to keep both cores busy to the end. */
    public static final int USUAL_BYTES = 4 << 20;

    private static final int MAX_BYTES = 512 << 20;

    /** The JDK reads a file through a native buffer of the size asked for, which should stay in the cache. */
    private static final int READ_BYTES = 128 << 10;

    /** The first {@code length} bytes, which start at {@code offset} in the input. */
    public static final class Piece {
        public final byte[] bytes;
        public final int length;
        public final long offset;
        public final boolean isLast;

        public Piece(byte[] bytes, int length, long offset, boolean isLast) {
            this.bytes = bytes;
            this.length = length;
            this.offset = offset;
            this.isLast = isLast;
        }
    }

    public interface Boundaries {
        /** The last place at which the first {@code length} bytes can be cut; 0 if more are needed to find one. */
        int lastIn(byte[] bytes, int length);
    }

    private final InputStream stream;
    private final int usualBytes;
    private final Deque<byte[]> spare = new ArrayDeque<>();
    private byte[] buffer;
    private int filled;
    private long offset;

    public Pieces(InputStream stream, long offset, int usualBytes) {
        this.stream = stream;
        this.offset = offset;
        this.usualBytes = usualBytes;
        buffer = new byte[usualBytes];
    }

    /** Reads the pieces on all cores, and hands each result to this thread in order. Its piece is then overwritten. */
    public <T> void readAll(Boundaries boundaries, IOFunction<Piece, T> read, IOConsumer<T> inOrder)
            throws IOException {
        Deque<byte[]> inUse = new ArrayDeque<>();
        try (var tasks = new OrderedTasks<T>(result -> {
            inOrder.accept(result);
            spare.push(inUse.remove());
        })) {
            for (boolean isLast = false; !isLast; ) {
                Piece piece = next(boundaries);
                inUse.add(piece.bytes);
                tasks.submit(() -> read.apply(piece));
                isLast = piece.isLast;
            }
            tasks.finish();
        }
    }

    private Piece next(Boundaries boundaries) throws IOException {
        int wanted = usualBytes;
        while (fill(wanted)) {
            int cut = boundaries.lastIn(buffer, filled);
            if (cut > 0) {
                return takeUpTo(cut);
            }
            checkSize(filled, offset);
            wanted = filled + Math.max(usualBytes, filled / 2);
        }
        return new Piece(buffer, filled, offset, true);
    }

    /** Refuses an event or packet that is too large to hold. */
    public static void checkSize(long bytes, long offset) {
        if (bytes > MAX_BYTES) {
            throw new Limits.ExceededException("what starts at " + Trace.placeOf(offset)
                    + " is larger than the limit of " + Unit.BYTES.format(MAX_BYTES));
        }
    }

    private Piece takeUpTo(int cut) {
        var piece = new Piece(buffer, cut, offset, false);
        filled -= cut;
        offset += cut;
        buffer = spare.isEmpty() || spare.element().length < filled
                ? new byte[Math.max(usualBytes, filled)]
                : spare.pop();
        System.arraycopy(piece.bytes, cut, buffer, 0, filled);
        return piece;
    }

    /** Whether the stream had that many bytes. */
    private boolean fill(int wanted) throws IOException {
        if (buffer.length < wanted) {
            buffer = Arrays.copyOf(buffer, wanted);
        }
        while (filled < wanted) {
            int read = stream.read(buffer, filled, Math.min(wanted - filled, READ_BYTES));
            if (read < 0) {
                return false;
            }
            filled += read;
        }
        return true;
    }
}
