package dev.memtally.live.adb;

import dev.memtally.live.Dump;
import dev.memtally.model.Moment;
import dev.memtally.model.Moment.Clock;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** The device's time, on which polls are set beside the log. It can be hours from this machine's. */
final class DeviceClock {
    // 1773478800.123456
    private static final Pattern EPOCH = Pattern.compile("[0-8]?\\d{1,9}\\.\\d{1,9}");

    private static final Duration WAIT_FOR_LOG = Duration.ofSeconds(1);

    private final CountDownLatch logSeen = new CountDownLatch(1);

    /** The least that the device's clock is ahead of {@link System#nanoTime}, as no line comes before its stamp. */
    private long leadNanos = Long.MIN_VALUE;

    synchronized void sawInLog(Moment stamp) {
        leadNanos = Math.max(leadNanos, stamp.nanos() - System.nanoTime());
        logSeen.countDown();
    }

    /** Asks the device's shell. One that does not tell is judged by its log, and failing that by this machine. */
    Moment read(Device device) throws IOException, InterruptedException {
        String told = device.require(new ShellCommand("echo $EPOCHREALTIME"));
        if (EPOCH.matcher(told).matches()) {
            return new Moment(Clock.WALL, new BigDecimal(told).movePointRight(9).longValue());
        }
        if (!logSeen.await(WAIT_FOR_LOG.toMillis(), TimeUnit.MILLISECONDS)) {
            sawInLog(Dump.now());
        }
        synchronized (this) {
            return new Moment(Clock.WALL, System.nanoTime() + leadNanos);
        }
    }
}
