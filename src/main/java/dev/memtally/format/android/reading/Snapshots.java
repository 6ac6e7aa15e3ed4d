package dev.memtally.format.android.reading;

import dev.memtally.model.Metric;
import dev.memtally.model.Moment;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.Comparator;
import java.util.List;

/** Completes the snapshots of a report. */
final class Snapshots {
    private static final List<Metric> SUMMED = List.of(Metric.PSS, Metric.PRIVATE, Metric.FOOTPRINT);

    private Snapshots() {}

    /** Gives two or more processes a row for the whole capture, with each sum to which all of them contribute. */
    static Snapshot withSums(Snapshot snapshot) {
        List<Tree> processes = snapshot.pids().stream()
                .flatMap(pid -> snapshot.tree(pid, View.OS).stream())
                .toList();
        if (processes.size() < 2) {
            return snapshot;
        }
        TreeBuilder sums =
                snapshot.tree(ProcessInfo.ALL, View.OS).map(Tree::toBuilder).orElseGet(TreeBuilder::new);
        for (Metric metric : SUMMED) {
            if (sums.value(Tree.ROOT, metric) == Tree.ABSENT
                    && processes.stream().allMatch(process -> process.has(metric))) {
                processes.forEach(process -> sums.add(Tree.ROOT, metric, process.value(Tree.ROOT, metric)));
            }
        }
        Tree whole = sums.build();
        return whole.metrics().isEmpty()
                ? snapshot
                : snapshot.toBuilder().put(ProcessInfo.ALL, View.OS, whole).build();
    }

    /** Sorted by time since boot if all have one, and otherwise as they are. */
    static List<Snapshot> inTimeOrder(List<Snapshot> snapshots) {
        if (!snapshots.stream().allMatch(snapshot -> snapshot.moment().clock() == Moment.Clock.BOOT)) {
            return snapshots;
        }
        return snapshots.stream()
                .sorted(Comparator.comparingLong(snapshot -> snapshot.moment().nanos()))
                .toList();
    }
}
