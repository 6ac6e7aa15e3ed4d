package dev.memtally.format;

import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/** How far one opening has come, on whichever threads, and whether the thread that began it still wants it. */
final class Progress implements AutoCloseable {
    private static final double SMALLEST_STEP = 0.005;

    private final Thread owner = Thread.currentThread();
    private final DoubleConsumer listener;
    private volatile boolean isClosed;
    private long expectedBytes;
    private long readBytes;
    private double told;

    Progress(DoubleConsumer listener) {
        this.listener = listener;
    }

    synchronized void expect(long bytes) {
        expectedBytes += bytes;
    }

    synchronized void advance(long bytes) {
        checkNotCancelled();
        readBytes += bytes;
        double fraction = expectedBytes <= 0 ? 0 : Math.min(1, (double) readBytes / expectedBytes);
        if (Math.abs(fraction - told) >= SMALLEST_STEP) {
            told = fraction;
            listener.accept(fraction);
        }
    }

    void checkNotCancelled() {
        if (isClosed || owner.isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** Stops any helper thread that is still reading. */
    @Override
    public void close() {
        isClosed = true;
    }
}
