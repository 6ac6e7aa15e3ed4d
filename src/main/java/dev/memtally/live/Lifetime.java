package dev.memtally.live;

import dev.memtally.format.InputException;
import dev.memtally.live.LiveStatus.Phase;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;

/** A session's threads and status, from its start until the last thread has ended. The first reason to stop counts. */
final class Lifetime {
    private final Pace pace;
    private final Runnable atEnd;
    private final long startNanos = System.nanoTime();
    private final List<Closeable> releases = new ArrayList<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private Phase phase = Phase.CONNECTING;
    private String sentence = "";
    private Phase outcome = Phase.STOPPED;
    private String reason = "";
    private long endNanos;
    private int runningTasks;
    private long logLines;
    private int dumps;

    Lifetime(Pace pace, Runnable atEnd) {
        this.pace = pace;
        this.atEnd = atEnd;
    }

    synchronized void start(Feed.Task task) {
        runningTasks++;
        var thread = new Thread(() -> run(task), "recording");
        thread.setDaemon(true);
        thread.start();
    }

    synchronized void tell(Phase now, String what) {
        if (!phase.hasEnded()) {
            phase = now;
            sentence = what;
        }
    }

    synchronized void count(int moreLogLines, int moreDumps) {
        logLines += moreLogLines;
        dumps += moreDumps;
        if (phase == Phase.CONNECTING) {
            phase = Phase.RECORDING;
        }
    }

    synchronized void onStop(Closeable release) {
        if (pace.isStopped()) {
            IOUtils.closeQuietly(release);
        } else {
            releases.add(release);
        }
    }

    synchronized void stop(Phase how, String why) {
        if (!pace.isStopped()) {
            outcome = how;
            reason = why;
            pace.stop();
            releases.forEach(IOUtils::closeQuietly);
        }
    }

    boolean awaitEnd(Duration patience) throws InterruptedException {
        return ended.await(patience.toNanos(), TimeUnit.NANOSECONDS);
    }

    synchronized LiveStatus status(long recordedBytes) {
        Duration elapsed = Duration.ofNanos((phase.hasEnded() ? endNanos : System.nanoTime()) - startNanos);
        return new LiveStatus(phase, sentence, elapsed, logLines, dumps, recordedBytes);
    }

    private void run(Feed.Task task) {
        try {
            task.run();
        } catch (IOException failure) {
            boolean isSentence = failure instanceof LiveException || failure instanceof InputException;
            String cause = InputException.causeOf(failure);
            stop(Phase.FAILED, isSentence ? cause : "The recording has stopped: " + cause + ".");
        } catch (OutOfMemoryError full) {
            stop(Phase.FAILED, "The recording has stopped, as Memtally ran out of memory. What it holds is sound.");
        } catch (InterruptedException | RuntimeException | Error fault) {
            stop(Phase.FAILED, "The recording has stopped on a fault in Memtally (" + fault + "). Please report it.");
        } finally {
            if (wasLastTask()) {
                finish();
            }
        }
    }

    private synchronized boolean wasLastTask() {
        return --runningTasks == 0;
    }

    private void finish() {
        try {
            atEnd.run();
        } finally {
            synchronized (this) {
                endNanos = System.nanoTime();
                tell(outcome, reason);
            }
            ended.countDown();
        }
    }
}
