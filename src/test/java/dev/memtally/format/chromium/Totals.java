package dev.memtally.format.chromium;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.View;
import java.util.List;

/** Tells apart the dumps of a test's trace, which all belong to process 7. */
public final class Totals {
    private Totals() {}

    /** The allocators' bytes in each snapshot. */
    public static List<Long> totals(Capture capture) {
        return capture.snapshots().stream()
                .map(snapshot -> snapshot.total(7, View.ALLOCATORS, Metric.EFFECTIVE_SIZE)
                        .orElseThrow())
                .toList();
    }
}
