package dev.memtally.format.logcat;

import java.time.Duration;

/** Puts stamps that have no date into days, in the order of the file. Each is taken to be near the one before. */
public final class Days {
    static final long NANOS_PER_DAY = Duration.ofDays(1).toNanos();

    /** Keeps a damaged log's times from wrapping. */
    private static final long MAX_NANOS = 10_000 * NANOS_PER_DAY;

    private long lastNanos = -1;

    public long place(long nanosOfDay) {
        long days = lastNanos < 0 ? 0 : Math.round((double) (lastNanos - nanosOfDay) / NANOS_PER_DAY);
        lastNanos = Math.min(nanosOfDay + Math.max(days, 0) * NANOS_PER_DAY, MAX_NANOS);
        return lastNanos;
    }
}
