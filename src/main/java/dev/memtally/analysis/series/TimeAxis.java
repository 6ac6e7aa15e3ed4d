package dev.memtally.analysis.series;

import dev.memtally.model.Capture;
import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import dev.memtally.model.Timeline;
import dev.memtally.model.Unit;
import java.math.BigDecimal;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Places the steps of a timeline along a line. A position is seconds since the first step or, without times, a step. */
public final class TimeAxis {
    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final long SECOND = 1000;
    private static final long MINUTE = 60 * SECOND;
    private static final long HOUR = 60 * MINUTE;
    private static final long DAY = 24 * HOUR;
    private static final long[] ROUND_MILLIS = {
        1,
        2,
        5,
        10,
        20,
        50,
        100,
        200,
        500,
        SECOND,
        2 * SECOND,
        5 * SECOND,
        10 * SECOND,
        15 * SECOND,
        30 * SECOND,
        MINUTE,
        2 * MINUTE,
        5 * MINUTE,
        10 * MINUTE,
        15 * MINUTE,
        30 * MINUTE,
        HOUR,
        2 * HOUR,
        6 * HOUR,
        12 * HOUR
    };

    private final Timeline timeline;
    private final boolean hasLog;
    private final boolean isTimed;
    private final Moment start;

    public TimeAxis(Capture capture) {
        timeline = capture.timeline();
        hasLog = capture.gpuLog().isPresent();
        isTimed = timeline.isTimed();
        start = isTimed ? timeline.moment(0) : Moment.UNKNOWN;
    }

    /** The position of the last step; the first is at 0. */
    public double length() {
        return position(Math.max(0, timeline.size() - 1));
    }

    /** The shortest stretch worth zooming to: ten of a log's milliseconds, or two steps. */
    public double leastSpan() {
        return isTimed ? 0.01 : 2;
    }

    public double position(int step) {
        return isTimed ? timeline.moment(step).secondsSince(start) : step;
    }

    public double position(Mark mark) {
        return mark.moment().isComparableTo(start)
                ? Math.max(0, Math.min(length(), mark.moment().secondsSince(start)))
                : position(timeline.stepOf(mark));
    }

    /** The last step at or before a position; the first step if there is none. */
    public int stepBefore(double position) {
        return isTimed
                ? timeline.stepAt(start.nanos() + Math.round(position * Moment.NANOS_PER_SECOND))
                : (int) Math.max(0, Math.min(timeline.size() - 1, position));
    }

    /** The step that a position shows: the nearest snapshot, or the state of a log at that time. */
    public int stepAt(double position) {
        int before = stepBefore(position);
        int after = Math.min(before + 1, timeline.size() - 1);
        boolean isAfterNearer = position(after) - position < position - position(before);
        return isAfterNearer && !(hasLog && isTimed) ? after : before;
    }

    /** {@code 14:00:03.412}, {@code 2.5 s}, {@code snapshot 3} or {@code step 1,204}. */
    public String describe(int step) {
        if (!isTimed) {
            return (hasLog ? "step " : "snapshot ") + Unit.COUNT.format(step + 1L);
        }
        long millis = (timeline.moment(step).nanos() - originNanos()) / NANOS_PER_MILLI;
        return label(millis, millis % SECOND == 0 ? SECOND : 1);
    }

    /** At most about {@code maxCount} ticks at round times, or at round step numbers counted from 1. */
    public List<Tick> ticks(double from, double to, int maxCount) {
        double leastInterval = (to - from) / Math.max(1, maxCount);
        var ticks = new ArrayList<Tick>();
        if (isTimed) {
            long interval = roundMillis(leastInterval * SECOND);
            double offset = (double) (start.nanos() - originNanos()) / NANOS_PER_MILLI;
            long first = (long) Math.ceil((offset + from * SECOND) / interval) * interval;
            for (long millis = first; millis <= offset + to * SECOND; millis += interval) {
                ticks.add(new Tick((millis - offset) / SECOND, label(millis, interval)));
            }
        } else {
            long interval = roundCount(leastInterval);
            long first = (long) Math.ceil((from + 1) / interval) * interval;
            for (long number = first; number <= to + 1; number += interval) {
                ticks.add(new Tick((double) (number - 1), Unit.COUNT.format(number)));
            }
        }
        return ticks;
    }

    /** Time since boot means little to a reader, so it is counted from the first step instead. */
    private long originNanos() {
        return start.clock().isStopwatch() ? start.nanos() : 0;
    }

    private String label(long millis, long intervalMillis) {
        if (!start.clock().isStopwatch()) {
            String pattern = intervalMillis < SECOND ? "HH:mm:ss.SSS" : intervalMillis < MINUTE ? "HH:mm:ss" : "HH:mm";
            String date = length() * SECOND >= DAY ? "MM-dd " : "";
            return DateTimeFormatter.ofPattern(date + pattern, Locale.ROOT)
                    .format(new Moment(start.clock(), millis * NANOS_PER_MILLI).dateTime());
        }
        if (intervalMillis >= MINUTE) {
            return intervalMillis >= HOUR ? millis / HOUR + " h" : millis / MINUTE + " min";
        }
        return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s";
    }

    private static long roundMillis(double least) {
        for (long millis : ROUND_MILLIS) {
            if (millis >= least) {
                return millis;
            }
        }
        return DAY * roundCount(least / DAY);
    }

    /** 1, 2 or 5 times a power of ten. */
    private static long roundCount(double least) {
        for (long power = 1; ; power *= 10) {
            for (int digit : new int[] {1, 2, 5}) {
                if ((double) (digit * power) >= least) {
                    return digit * power;
                }
            }
        }
    }
}
