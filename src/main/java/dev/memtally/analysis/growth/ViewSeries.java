package dev.memtally.analysis.growth;

import dev.memtally.analysis.Comparisons;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One view of one process over time.
 *
 * @param indexes the places in {@link Capture#snapshots} of the snapshots that it is made of
 */
record ViewSeries(Capture capture, long pid, View view, Metric metric, List<Integer> indexes, List<Tree> trees) {
    /** Longer series are thinned, which bounds the cost and lets a slow leak show through the noise. */
    private static final int MAX_SNAPSHOTS = 64;

    /** Over the whole snapshots that have the view's best figure; empty if they are too few to show growth. */
    static Optional<ViewSeries> of(Capture capture, long pid, View view) {
        List<Snapshot> snapshots = capture.snapshots();
        List<Integer> withView = snapshotsWith(capture, pid, view);
        if (withView.size() < Trend.MIN_SNAPSHOTS) {
            return Optional.empty();
        }
        for (Metric metric : Comparisons.metrics(view)) {
            List<Integer> indexes = withView.stream()
                    .filter(index ->
                            snapshots.get(index).total(pid, view, metric).isPresent())
                    .toList();
            if (indexes.size() >= Trend.MIN_SNAPSHOTS) {
                return Optional.of(over(capture, pid, view, metric, thinned(indexes)));
            }
        }
        return Optional.empty();
    }

    int size() {
        return trees.size();
    }

    Snapshot snapshot(int at) {
        return capture.snapshots().get(indexes.get(at));
    }

    /** Only what the allocators report depends on the level of detail. */
    boolean mixesDetail() {
        return view == View.ALLOCATORS && byDetail().size() > 1;
    }

    /** The snapshots of the commonest level of detail if they are enough to show growth, else all. */
    ViewSeries atOneDetail() {
        List<Integer> commonest = Collections.max(byDetail().values(), Comparator.comparingInt(List::size));
        return mixesDetail() && commonest.size() >= Trend.MIN_SNAPSHOTS
                ? over(capture, pid, view, metric, commonest)
                : this;
    }

    private Map<Snapshot.Detail, List<Integer>> byDetail() {
        return indexes.stream()
                .collect(Collectors.groupingBy(
                        index -> capture.snapshots().get(index).detail(), TreeMap::new, Collectors.toList()));
    }

    /** A snapshot of joined inputs may carry an earlier one's tree over, which is no new measurement. */
    private static List<Integer> snapshotsWith(Capture capture, long pid, View view) {
        List<Snapshot> snapshots = capture.snapshots();
        var indexes = new ArrayList<Integer>();
        Optional<Tree> previous = Optional.empty();
        for (int index : capture.snapshotsWith(pid)) {
            Optional<Tree> tree = snapshots.get(index).tree(pid, view);
            if (tree.isPresent()
                    && !tree.equals(previous)
                    && !snapshots.get(index).isPartial()) {
                indexes.add(index);
                previous = tree;
            }
        }
        return indexes;
    }

    private static ViewSeries over(Capture capture, long pid, View view, Metric metric, List<Integer> indexes) {
        List<Tree> trees = indexes.stream()
                .map(index -> capture.snapshots().get(index).tree(pid, view).orElseThrow())
                .toList();
        return new ViewSeries(capture, pid, view, metric, indexes, trees);
    }

    private static List<Integer> thinned(List<Integer> indexes) {
        int count = Math.min(indexes.size(), MAX_SNAPSHOTS);
        return IntStream.range(0, count)
                .mapToObj(at -> indexes.get((int) ((long) at * (indexes.size() - 1) / (count - 1))))
                .toList();
    }
}
