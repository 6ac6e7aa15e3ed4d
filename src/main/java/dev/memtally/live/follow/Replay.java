package dev.memtally.live.follow;

import dev.memtally.format.logcat.LogcatLines;
import dev.memtally.model.Moment;
import dev.memtally.model.Moment.Clock;

/**
 * Tells the lines that a log repeats when it starts over. Running {@code adb logcat > file} again prints all that the
 * device still has, so a new file that starts within the time already recorded is skipped up to the last line recorded.
 * A rotated log starts at the end of that time instead, and repeats nothing.
 */
final class Replay {
    /** Entries of different threads may be logged this far out of order. */
    private static final double DISORDER_SECONDS = 0.1;

    private enum State {
        NEW_LINES,
        STARTING_OVER,
        REPEATING
    }

    private final LogcatLines lines = new LogcatLines();
    private State state = State.NEW_LINES;
    private Moment first = Moment.UNKNOWN;
    private Moment last = Moment.UNKNOWN;
    private int linesAtLast;
    private int repeatsAtLast;

    void expect() {
        // A clock that counts from boot passes through the same times again after a restart.
        state = last.isKnown() && last.clock() != Clock.BOOT ? State.STARTING_OVER : State.NEW_LINES;
        repeatsAtLast = 0;
    }

    /** If so, the lines since the stream's start are all repeats or dividers. */
    boolean isRepeat(byte[] bytes, int from, int length) {
        Moment time = lines.timeOf(bytes, from, length);
        if (!time.isKnown()) {
            return state == State.REPEATING;
        }
        if (state == State.STARTING_OVER) {
            boolean isWithin =
                    time.equals(first) || (time.nanos() > first.nanos() && last.secondsSince(time) > DISORDER_SECONDS);
            state = time.isComparableTo(last) && isWithin ? State.REPEATING : State.NEW_LINES;
        }
        if (state == State.REPEATING
                && (time.nanos() < last.nanos() || (time.equals(last) && repeatsAtLast++ < linesAtLast))) {
            return true;
        }
        state = State.NEW_LINES;
        first = first.isKnown() ? first : time;
        if (time.equals(last)) {
            linesAtLast++;
        } else if (!time.isComparableTo(last) || time.nanos() > last.nanos()) {
            last = time;
            linesAtLast = 1;
        }
        return false;
    }
}
