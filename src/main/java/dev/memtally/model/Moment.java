package dev.memtally.model;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** A point in time on whichever clock the input used. Moments of different clocks cannot be compared. */
public record Moment(Clock clock, long nanos) {
    public static final Moment UNKNOWN = new Moment(Clock.NONE, 0);
    public static final long NANOS_PER_SECOND = 1_000_000_000;

    public enum Clock {
        NONE,
        /** Since the device started. */
        BOOT,
        /** The date and time as written, counted from 1970 as if in UTC. Few inputs name their zone. */
        WALL,
        /** As {@link #WALL}, in a stand-in year that is never shown. */
        WALL_WITHOUT_YEAR,
        /** As {@link #WALL}, on a stand-in day that is never shown. */
        TIME_OF_DAY,
        /** Since the script that made the input started. */
        ELAPSED;

        /** Whether it counts from some event, and so tells no time of day. */
        public boolean isStopwatch() {
            return this == BOOT || this == ELAPSED;
        }
    }

    public static Moment sinceBoot(long nanos) {
        return new Moment(Clock.BOOT, nanos);
    }

    /** A date that is not between 1678 and 2262 gives an {@link ArithmeticException}. */
    public static Moment of(LocalDateTime time) {
        return new Moment(Clock.WALL, Instant.EPOCH.until(time.toInstant(ZoneOffset.UTC), ChronoUnit.NANOS));
    }

    public boolean isKnown() {
        return clock != Clock.NONE;
    }

    public boolean isComparableTo(Moment other) {
        return isKnown() && clock == other.clock;
    }

    public double secondsSince(Moment earlier) {
        return (double) (nanos - earlier.nanos) / NANOS_PER_SECOND;
    }

    /** Meaningful on the wall clocks only. */
    public LocalDateTime dateTime() {
        return LocalDateTime.ofInstant(Instant.ofEpochSecond(0, nanos), ZoneOffset.UTC);
    }

    /** {@code 2026-03-14 10:00:00.123}, {@code 03-14 10:00:00.123}, seconds since boot as {@code 992.880}, or empty. */
    @Override
    public String toString() {
        return switch (clock) {
            case NONE -> "";
            case BOOT, ELAPSED -> BigDecimal.valueOf(nanos / 1_000_000, 3).toPlainString();
            case WALL -> written("uuuu-MM-dd HH:mm:ss.SSS");
            case WALL_WITHOUT_YEAR -> written("MM-dd HH:mm:ss.SSS");
            case TIME_OF_DAY -> written("HH:mm:ss.SSS");
        };
    }

    private String written(String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(dateTime());
    }
}
