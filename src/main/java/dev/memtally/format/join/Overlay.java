package dev.memtally.format.join;

import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.List;
import java.util.function.UnaryOperator;

/** Makes one snapshot of what two tools saw at about the same time. Where they overlap, the first is believed. */
public final class Overlay {
    private static final List<Metric> DUMPSYS_TOTALS = List.of(Metric.TOTAL_PSS, Metric.TOTAL_RSS);
    private static final List<Metric> UNKNOWN_TO_MEMDUMP = List.of(
            Metric.PSS,
            Metric.FILE_PSS,
            Metric.UNNAMED_PSS,
            Metric.SWAP,
            Metric.SWAP_PSS,
            Metric.TOTAL_PSS,
            Metric.TOTAL_RSS);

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
        if ((hasOnlyDumpsysTotals(ours) && theirs.has(Metric.PRIVATE)) || (isMemdumps(theirs) && !isMemdumps(ours))) {
            return merged(view, theirs, ours);
        }
        List<Metric> missing = standingAlone(view, ours, theirs).stream()
                .filter(metric -> theirs.has(metric) && !ours.has(metric))
                .toList();
        if (missing.isEmpty()) {
            return ours;
        }
        TreeBuilder filled = ours.toBuilder();
        if (view == View.MAPPINGS) {
            filled.graft(Tree.ROOT, theirs, missing, UnaryOperator.identity());
        } else {
            missing.forEach(metric -> filled.set(Tree.ROOT, metric, theirs.value(Tree.ROOT, metric)));
        }
        return filled.build().withAttributes(node -> node < ours.size() ? ours.attributes(node) : List.of());
    }

    private static List<Metric> standingAlone(View view, Tree ours, Tree theirs) {
        if (view == View.KERNEL) {
            return theirs.metrics();
        }
        return isMemdumps(ours) ? UNKNOWN_TO_MEMDUMP : view == View.OS ? DUMPSYS_TOTALS : List.of();
    }

    /** Its split of resident memory is finer than any other tool's. */
    private static boolean isMemdumps(Tree tree) {
        return tree.has(Metric.FOOTPRINT) || tree.has(Metric.SHARED_APP);
    }

    /** The device's list in dumpsys meminfo has nothing else for a process. */
    private static boolean hasOnlyDumpsysTotals(Tree tree) {
        return (tree.has(Metric.TOTAL_PSS) || tree.has(Metric.TOTAL_RSS))
                && !tree.has(Metric.PSS)
                && !tree.has(Metric.PRIVATE);
    }
}
