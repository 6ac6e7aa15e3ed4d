package dev.memtally.format.logcat;

import static dev.memtally.format.logcat.Days.NANOS_PER_DAY;

import dev.memtally.model.Moment.Clock;
import java.time.LocalDate;
import java.time.Month;
import java.time.MonthDay;
import java.time.Year;
import java.util.function.LongConsumer;

/** Puts logcat's usual stamps, which have no year, into years, in the order of the file. */
public final class Years {
    /** A leap year, so that every date is in it. */
    static final int AS_PARSED = 2000;

    /** This and the next two are no leap years. */
    private static final int STAND_IN = 2001;

    private static final int HALF_YEAR_MONTHS = 6;
    private static final int MAX_YEARS_FROM_START = 30;
    private static final MonthDay LEAP_DAY = MonthDay.of(Month.FEBRUARY, 29);

    private final LongConsumer shiftEarlierTimes;
    private Clock clock = Clock.WALL_WITHOUT_YEAR;
    private int firstYear = STAND_IN;
    private int year = STAND_IN;
    private int month;
    private long dayAsParsed = -1;
    private long offsetNanos;

    /** If a 29 February turns up, the stand-in year must become a leap year, and the times so far move by some nanos. */
    public Years(LongConsumer shiftEarlierTimes) {
        this.shiftEarlierTimes = shiftEarlierTimes;
    }

    /** Says that the lines are from within half a year of a date, which gives them real years. */
    public void near(LocalDate date) {
        if (date.getYear() > LocalDate.EPOCH.getYear() && date.getYear() < AS_PARSED + 200) {
            clock = Clock.WALL;
            firstYear = date.getYear();
            year = firstYear;
            month = date.getMonthValue();
            dayAsParsed = -1;
        }
    }

    /** The clock of the times that {@link #place} gives. */
    public Clock clock() {
        return clock;
    }

    public long place(long nanosAsParsed) {
        if (nanosAsParsed / NANOS_PER_DAY != dayAsParsed) {
            turnTo(nanosAsParsed / NANOS_PER_DAY);
        }
        return nanosAsParsed + offsetNanos;
    }

    private void turnTo(long day) {
        MonthDay date = MonthDay.from(LocalDate.ofEpochDay(day));
        int monthsOn = month == 0 ? 0 : date.getMonthValue() - month;
        if (monthsOn < -HALF_YEAR_MONTHS) {
            year = Math.min(year + 1, firstYear + MAX_YEARS_FROM_START);
        } else if (monthsOn > HALF_YEAR_MONTHS) {
            year = Math.max(year - 1, firstYear - 1);
        }
        if (date.equals(LEAP_DAY) && clock == Clock.WALL_WITHOUT_YEAR) {
            moveToLeapYear();
        }
        month = date.getMonthValue();
        dayAsParsed = day;
        offsetNanos = (date.atYear(year).toEpochDay() - day) * NANOS_PER_DAY;
    }

    private void moveToLeapYear() {
        for (; !Year.isLeap(year); year++) {
            shiftEarlierTimes.accept(Year.of(year).length() * NANOS_PER_DAY);
        }
    }
}
