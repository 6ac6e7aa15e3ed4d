package dev.memtally.model;

import java.util.function.IntPredicate;

/** Binary search over indexes, for sequences that are not arrays. */
public final class Bisection {
    private Bisection() {}

    /** The last index below {@code size} that passes a test which holds up to some point; -1 if none does. */
    public static int lastWhere(int size, IntPredicate test) {
        int low = -1;
        int high = size - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (test.test(middle)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
