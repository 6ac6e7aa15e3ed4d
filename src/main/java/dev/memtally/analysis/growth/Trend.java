package dev.memtally.analysis.growth;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The test for steady growth, on a row of figures. */
final class Trend {
    static final int MIN_SNAPSHOTS = 4;
    static final long MIN_BYTES = 1 << 20;

    /** "Nearly every step": one in this many may fail to rise. */
    private static final int STEPS_PER_MISS = 5;

    /** A step of up to one part in this many of a usual one is noise, and no rise. */
    private static final int PARTS_OF_USUAL_STEP = 50;

    /** A step of more than this many usual ones is a jump. */
    private static final int JUMP_FACTOR = 4;

    /** Falls that take back more than one part in this many of the rises make a saw-tooth. */
    private static final int RISE_PER_FALL = 3;

    private Trend() {}

    /** The rise from first to last, with a jump counted as a usual step; 0 if the figures do not rise steadily. */
    static long steadyRise(long[] values) {
        if (values.length < MIN_SNAPSHOTS) {
            return 0;
        }
        long[] steps = new long[values.length - 1];
        Arrays.setAll(steps, at -> values[at + 1] - values[at]);
        Arrays.sort(steps);
        long usual = steps[(steps.length - 1) / 2];
        if (steps[steps.length / STEPS_PER_MISS] <= Math.max(0, usual / PARTS_OF_USUAL_STEP)) {
            return 0;
        }
        levelSpike(steps, usual);
        long rises = 0;
        long falls = 0;
        for (long step : steps) {
            rises += step > JUMP_FACTOR * usual ? usual : Math.max(step, 0);
            falls += Math.max(-step, 0);
        }
        return falls * RISE_PER_FALL > rises ? 0 : rises - falls;
    }

    /** For a row that is too short to judge: whether each step alone is as much as a leak's least growth. */
    static boolean risesInEachStep(long[] values) {
        return IntStream.range(1, values.length).allMatch(at -> values[at] - values[at - 1] >= MIN_BYTES);
    }

    /** A jump and a fall of about its size are a passing load, which must not hide the leak beneath it. */
    private static void levelSpike(long[] sortedSteps, long usual) {
        int last = sortedSteps.length - 1;
        long jump = sortedSteps[last];
        long left = jump + sortedSteps[0];
        if (jump > JUMP_FACTOR * usual
                && sortedSteps[0] < 0
                && Math.abs(left) <= Math.max(jump / JUMP_FACTOR, 2 * usual)) {
            sortedSteps[0] = Math.min(usual, left / 2);
            sortedSteps[last] = sortedSteps[0];
        }
    }
}
