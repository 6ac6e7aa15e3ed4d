package dev.memtally.format.logcat;

import static dev.memtally.model.Moment.NANOS_PER_SECOND;

import dev.memtally.model.Moment.Clock;
import java.time.LocalDate;

/**
 * Reads time stamps. One that is no real time still counts as a stamp, and leaves its line without a time.
 *
 * <pre>
 * 03-14 10:00:00.123    2026-03-14 10:00:00.123456 +0100    1773478800.123    8123.015    10:00:00.123
 * </pre>
 */
final class Stamps {
    private static final long SECONDS_PER_DAY = 86_400;
    private static final long FIRST_EPOCH_SECOND = 1_000_000_000;
    private static final int FIRST_YEAR = 1970;
    private static final int LAST_YEAR = 2200;
    private static final long LAST_SECOND = (LAST_YEAR - FIRST_YEAR) * 366 * SECONDS_PER_DAY;
    private static final long[] NANOS_PER_UNIT_BY_DECIMALS = {
        0, 100_000_000, 10_000_000, 1_000_000, 100_000, 10_000, 1_000, 100, 10, 1
    };

    // The last stamp up to its decimal point. Most lines share it with the line before.
    private byte[] secondText = {'\n'};
    private Clock clock = Clock.NONE;
    private long secondNanos;

    /** Reads a stamp into a header; returns false if there is none. */
    boolean read(Cursor line, Header header) {
        if (!line.skip(secondText) && !readSecond(line)) {
            return false;
        }
        int start = line.position();
        long fraction = line.decimal();
        int decimals = line.position() - start;
        if (decimals == 0 || decimals >= NANOS_PER_UNIT_BY_DECIMALS.length) {
            return false;
        }
        header.clock = clock;
        header.nanos = secondNanos + fraction * NANOS_PER_UNIT_BY_DECIMALS[decimals];
        if (line.peek(1) == '+' || line.peek(1) == '-') {
            skipZone(line);
        }
        return true;
    }

    /** Times are kept as written, like those in file names and bug reports, which have no zone. */
    private static void skipZone(Cursor line) {
        if (line.skip(' ')) {
            line.advance(1);
            line.decimal();
        }
    }

    private boolean readSecond(Cursor line) {
        int start = line.position();
        long first = line.decimal();
        Clock read;
        long second;
        if (line.skip('-')) {
            long next = line.decimal();
            boolean hasYear = line.skip('-');
            long day = hasYear ? epochDay(first, next, line.decimal()) : epochDay(Years.AS_PARSED, first, next);
            line.expect(' ');
            second = day * SECONDS_PER_DAY + secondOfDay(line.paddedDecimal(), line);
            read = day < 0 ? Clock.NONE : hasYear ? Clock.WALL : Clock.WALL_WITHOUT_YEAR;
        } else if (line.peek() == ':') {
            // Android Studio with the date hidden.
            second = secondOfDay(first, line);
            read = Clock.TIME_OF_DAY;
        } else {
            second = first;
            read = first >= FIRST_EPOCH_SECOND ? Clock.WALL : Clock.BOOT;
        }
        line.expect('.');
        if (line.isSound()) {
            secondText = line.bytesSince(start);
            clock = second < 0 || second > LAST_SECOND ? Clock.NONE : read;
            secondNanos = second * NANOS_PER_SECOND;
        }
        return line.isSound();
    }

    /** Far below 0 if it is no time of day. */
    private static long secondOfDay(long hour, Cursor line) {
        line.expect(':');
        long minute = line.decimal();
        line.expect(':');
        long second = line.decimal();
        boolean isReal = isWithin(hour, 0, 23) && isWithin(minute, 0, 59) && isWithin(second, 0, 60);
        return isReal ? (hour * 60 + minute) * 60 + second : Long.MIN_VALUE / 2;
    }

    /** -1 if it is no date. */
    private static long epochDay(long year, long month, long day) {
        boolean isReal = isWithin(year, FIRST_YEAR, LAST_YEAR) && isWithin(month, 1, 12) && isWithin(day, 1, 31);
        return isReal ? LocalDate.of((int) year, (int) month, 1).toEpochDay() + day - 1 : -1;
    }

    private static boolean isWithin(long value, int lowest, int highest) {
        return value >= lowest && value <= highest;
    }
}
