package dev.memtally.live;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Makes a source's threads wait: for the next poll or for some time, but never past the stop. */
final class Pace {
    private final Duration interval;
    private long nextPollNanos = System.nanoTime();
    private boolean isPollAsked;
    private boolean isStopped;

    Pace(Duration interval) {
        this.interval = interval;
    }

    /** A poll that takes longer than the interval is followed by one poll at once, not by all that were missed. */
    synchronized boolean awaitPoll() throws InterruptedException {
        waitUntil(nextPollNanos, () -> isPollAsked);
        isPollAsked = false;
        nextPollNanos = System.nanoTime() + interval.toNanos();
        return !isStopped;
    }

    synchronized boolean sleep(Duration time) throws InterruptedException {
        waitUntil(System.nanoTime() + time.toNanos(), () -> false);
        return !isStopped;
    }

    synchronized void pollNow() {
        isPollAsked = true;
        notifyAll();
    }

    synchronized void stop() {
        isStopped = true;
        notifyAll();
    }

    synchronized boolean isStopped() {
        return isStopped;
    }

    private void waitUntil(long deadlineNanos, BooleanSupplier isDue) throws InterruptedException {
        while (!isStopped && !isDue.getAsBoolean() && deadlineNanos - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadlineNanos - System.nanoTime());
        }
    }
}
