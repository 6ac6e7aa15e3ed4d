package dev.memtally.analysis.diff;

import dev.memtally.model.Metric;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import java.util.List;

/**
 * The change in one view, and the nodes that explain it. Those of different views are never added.
 *
 * @param scope {@link ProcessPair#ALL}, or one process where the metric may not be summed over processes
 * @param changes the largest first, whether rise or fall; no byte is in two of them
 */
public record ViewDiff(View view, Metric metric, ProcessPair scope, long before, long after, List<Change> changes) {
    public long change() {
        return after - before;
    }

    /** What the listed changes leave of the whole change. */
    public long remainder() {
        return change() - changes.stream().mapToLong(Change::bytes).sum();
    }

    public boolean isEmpty() {
        return changes.isEmpty() && change() == 0;
    }

    /** {@code Allocators (Effective size)}, with the process if it is of one. */
    public String title() {
        return view.label() + " (" + view.labelOf(metric) + ")"
                + (scope.equals(ProcessPair.ALL) ? "" : " of " + scope.title());
    }

    /** {@code Allocators (Effective size): 496.0 MiB → 524.0 MiB, +28.0 MiB (+5.6%)}. */
    public String sentence() {
        String share =
                before <= 0 ? "" : " (" + (change() > 0 ? "+" : "") + Unit.percent((double) change() / before) + ")";
        return title() + ": " + Unit.BYTES.format(before) + " → " + Unit.BYTES.format(after) + ", "
                + (change() == 0 ? "no change in all" : Unit.BYTES.formatChange(change()) + share);
    }
}
