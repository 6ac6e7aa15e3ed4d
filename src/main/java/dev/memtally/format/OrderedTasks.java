package dev.memtally.format;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import org.apache.commons.io.function.IOConsumer;

/**
 * Runs the pieces of one reading on all cores, and hands their results to the submitting thread in order. Only a few
 * pieces are under way at a time, which bounds memory, and the submitting thread works on them rather than wait.
 */
public final class OrderedTasks<T> implements AutoCloseable {
    private static final int HELPERS =
            Math.max(1, Math.min(8, Runtime.getRuntime().availableProcessors()) - 1);
    private static final int MAX_UNDER_WAY = 3 * (HELPERS + 1);
    private static final Executor POOL = Executors.newFixedThreadPool(HELPERS, work -> {
        var thread = new Thread(work, "memtally-reader");
        thread.setDaemon(true);
        return thread;
    });

    private final Deque<FutureTask<T>> underWay = new ArrayDeque<>();
    private final IOConsumer<T> inOrder;

    public OrderedTasks(IOConsumer<T> inOrder) {
        this.inOrder = inOrder;
    }

    /** A failure of the piece is thrown from this method or {@link #finish}, when its turn comes. */
    public void submit(Callable<T> piece) throws IOException {
        var task = new FutureTask<>(piece);
        underWay.add(task);
        POOL.execute(task);
        while (underWay.size() >= MAX_UNDER_WAY
                || (!underWay.isEmpty() && underWay.element().isDone())) {
            deliverOldest();
        }
    }

    /** Returns when every result has been handed over. */
    public void finish() throws IOException {
        while (!underWay.isEmpty()) {
            deliverOldest();
        }
    }

    /** Drops the pieces that have not started. */
    @Override
    public void close() {
        underWay.forEach(task -> task.cancel(false));
        underWay.clear();
    }

    private void deliverOldest() throws IOException {
        for (FutureTask<T> task : underWay) {
            if (underWay.element().isDone()) {
                break;
            }
            // Does nothing if a helper has taken the task.
            task.run();
        }
        inOrder.accept(resultOf(underWay.remove()));
    }

    private T resultOf(FutureTask<T> task) throws IOException {
        try {
            return task.get();
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof IOException cause) {
                throw cause;
            }
            if (failed.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            if (failed.getCause() instanceof Error cause) {
                throw cause;
            }
            throw new IllegalStateException(failed);
        }
    }
}
