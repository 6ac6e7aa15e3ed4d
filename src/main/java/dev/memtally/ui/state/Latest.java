package dev.memtally.ui.state;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Runs one kind of work off the JavaFX thread, one piece at a time. A request replaces the one that waits, but never
 * the one that runs, so results keep coming under a steady stream of requests and the last is always the latest.
 *
 * <p>Call it on the JavaFX thread. Results arrive there, and a failure is thrown there, where the window reports it.
 */
public final class Latest {
    private static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        var thread = new Thread(work, "memtally-background");
        thread.setDaemon(true);
        return thread;
    });
    private static final AtomicInteger BUSY = new AtomicInteger();

    private boolean isRunning;
    private @Nullable Runnable waiting;

    /** Whether every result that was asked for, of any kind of work, has been delivered. */
    public static boolean isAllIdle() {
        return BUSY.get() == 0;
    }

    /** Runs work that reports its own outcome, and that nothing replaces. */
    public static void runAlone(Runnable work) {
        new Latest()
                .submit(
                        () -> {
                            work.run();
                            return work;
                        },
                        done -> {});
    }

    /** The work must not read properties: take their values first. */
    public <T> void submit(Supplier<T> work, Consumer<? super T> onResult) {
        waiting = () -> {
            Runnable delivery = outcomeOf(work, onResult);
            Platform.runLater(() -> deliver(delivery));
        };
        if (!isRunning) {
            isRunning = true;
            BUSY.incrementAndGet();
            startNext();
        }
    }

    private static <T> Runnable outcomeOf(Supplier<T> work, Consumer<? super T> onResult) {
        try {
            T result = work.get();
            return () -> onResult.accept(result);
        } catch (RuntimeException | Error failure) {
            return () -> {
                throw failure;
            };
        }
    }

    private void deliver(Runnable delivery) {
        try {
            delivery.run();
        } finally {
            startNext();
        }
    }

    private void startNext() {
        Runnable next = waiting;
        waiting = null;
        if (next != null) {
            THREADS.execute(next);
        } else {
            isRunning = false;
            BUSY.decrementAndGet();
        }
    }
}
