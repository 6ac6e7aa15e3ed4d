package dev.memtally.format.join;

import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.List;

/** Makes one snapshot of what two tools saw at about the same time. Where they overlap, the first is believed. */
public final class Overlay {
    private Overlay() {}

    public static Snapshot of(Snapshot believed, Snapshot other) {
        Snapshot.Builder merged = believed.filledFrom(other).toBuilder();
        for (long pid : other.holders()) {
            other.trees(pid)
                    .forEach((view, theirs) -> believed.tree(pid, view)
                            .ifPresent(ours -> merged.put(pid, view, merged(view, ours, theirs))));
        }
        return merged.build();
    }

    /** Figures that must agree with each other come from one tool. Only those that stand alone are taken from both. */
    private static Tree merged(View view, Tree ours, Tree theirs) {
        if (ours.size() == 1 && theirs.size() > 1) {
            return theirs;
        }
        boolean isSplitFinerThere =
                theirs.has(Metric.SHARED_APP) && ours.has(Metric.SHARED) && !ours.has(Metric.SHARED_APP);
        if (isSplitFinerThere || (hasOnlyDumpsysTotals(ours) && theirs.has(Metric.PRIVATE))) {
            return merged(view, theirs, ours);
        }
        List<Metric> alone = switch (view) {
            case OS ->
                ours.has(Metric.SHARED_APP)
                        ? List.of(Metric.TOTAL_PSS, Metric.TOTAL_RSS, Metric.PSS, Metric.SWAP, Metric.SWAP_PSS)
                        : List.of(Metric.TOTAL_PSS, Metric.TOTAL_RSS);
            case KERNEL -> theirs.metrics();
            default -> List.of();
        };
        List<Metric> missing = alone.stream()
                .filter(metric -> theirs.has(metric) && !ours.has(metric))
                .toList();
        if (missing.isEmpty()) {
            return ours;
        }
        TreeBuilder filled = ours.toBuilder();
        missing.forEach(metric -> filled.set(Tree.ROOT, metric, theirs.value(Tree.ROOT, metric)));
        return filled.build().withAttributes(ours::attributes);
    }

    /** The device's list in dumpsys meminfo has nothing else for a process. */
    private static boolean hasOnlyDumpsysTotals(Tree tree) {
        return (tree.has(Metric.TOTAL_PSS) || tree.has(Metric.TOTAL_RSS))
                && !tree.has(Metric.PSS)
                && !tree.has(Metric.PRIVATE);
    }
}
