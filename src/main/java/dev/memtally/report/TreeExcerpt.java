package dev.memtally.report;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * As much of a tree as a person would read: largest first, chains of only children on one row, and the small rows under
 * each node folded into one. Figures may be signed, as in a diff; they are ranked by magnitude.
 */
public final class TreeExcerpt {
    private static final int MAX_CHAIN_CHARS = 60;

    /**
     * Where to stop.
     *
     * @param depth how many levels below the root
     * @param minShare rows under this fraction of the whole are folded
     * @param nodes only about this many of the largest are shown
     */
    public record Bounds(int depth, double minShare, int nodes) {}

    /**
     * One line. The root's level is 0.
     *
     * @param nodes one, or those that are folded into it
     * @param isLast whether it ends its siblings
     */
    public record Row(int level, String name, List<Integer> nodes, boolean isLast) {
        boolean isFolded() {
            return nodes.size() > 1;
        }

        /** Absent if none of its nodes has the figure. */
        public long sum(IntToLongFunction figure) {
            return nodes.stream()
                    .mapToLong(figure::applyAsLong)
                    .filter(value -> value != Tree.ABSENT)
                    .reduce(Long::sum)
                    .orElse(Tree.ABSENT);
        }
    }

    private final Tree tree;
    private final View view;
    private final Metric metric;
    private final int maxDepth;
    private final long[] weights;
    private final long leastWeight;
    private final List<Row> rows = new ArrayList<>();

    public TreeExcerpt(Tree tree, View view, Metric metric, String rootName, Bounds bounds) {
        this.tree = tree;
        this.view = view;
        this.metric = metric;
        this.maxDepth = bounds.depth;
        this.weights = weights(tree, metric);
        this.leastWeight = leastWeight(weights, bounds);
        rows.add(new Row(0, rootName, List.of(Tree.ROOT), /* isLast= */ true));
        addChildren(Tree.ROOT, 1, 1);
    }

    /** Depth first. */
    public List<Row> rows() {
        return rows;
    }

    Metric metric() {
        return metric;
    }

    /** A folded row has a figure only where its nodes' figures may be added. */
    public long value(Row row, Metric column) {
        boolean mayAdd = view.addsUp(column) && tree.total(column).isPresent();
        if (row.isFolded() && !mayAdd) {
            return Tree.ABSENT;
        }
        return row.sum(node -> tree.value(node, column));
    }

    /** The row's part of the root's figure; not finite if there is none. */
    public double share(Row row) {
        long value = value(row, metric);
        return value == Tree.ABSENT ? Double.NaN : (double) value / tree.valueOrZero(Tree.ROOT, metric);
    }

    /** From 0 to 1: the row's magnitude against the largest in the tree. */
    public double barLength(Row row) {
        long value = value(row, metric);
        return value == Tree.ABSENT ? 0 : Math.min(1, (double) Math.abs(value) / Math.max(1, weights[Tree.ROOT]));
    }

    private void addChildren(int parent, int depth, int level) {
        if (depth > maxDepth) {
            return;
        }
        List<Integer> children = IntStream.of(tree.children(parent))
                .filter(node -> weights[node] > 0 || leastWeight == 0)
                .boxed()
                .toList();
        List<Integer> small =
                children.stream().filter(node -> weights[node] < leastWeight).toList();
        if (small.size() == children.size() && parent != Tree.ROOT) {
            return;
        }
        boolean folds = small.size() > 1;
        List<Integer> shown = children.stream()
                .filter(node -> !folds || weights[node] >= leastWeight)
                .sorted(Comparator.comparingLong((Integer node) -> -Math.abs(tree.valueOrZero(node, metric)))
                        .thenComparing(tree::name))
                .toList();
        for (int index = 0; index < shown.size(); index++) {
            addChain(shown.get(index), depth, level, !folds && index == shown.size() - 1);
        }
        if (folds) {
            rows.add(new Row(level, Unit.COUNT.format(small.size()) + " more", small, /* isLast= */ true));
        }
    }

    private void addChain(int first, int depth, int level, boolean isLast) {
        int last = first;
        int lastDepth = depth;
        var name = new StringBuilder(tree.label(first));
        while (lastDepth < maxDepth && tree.childCount(last) == 1) {
            int only = tree.children(last)[0];
            if (tree.value(only, metric) != tree.value(last, metric)
                    || name.length() + tree.label(only).length() > MAX_CHAIN_CHARS) {
                break;
            }
            name.append(" › ").append(tree.label(only));
            last = only;
            lastDepth++;
        }
        rows.add(new Row(level, name.toString(), List.of(first), isLast));
        addChildren(last, lastDepth + 1, level + 1);
    }

    /** The largest magnitude at or below each node, so that whatever is shown has its ancestors shown too. */
    private static long[] weights(Tree tree, Metric metric) {
        long[] weights = new long[tree.size()];
        for (int node = tree.size() - 1; node >= Tree.ROOT; node--) {
            weights[node] = Math.max(weights[node], Math.abs(tree.valueOrZero(node, metric)));
            if (node != Tree.ROOT) {
                weights[tree.parent(node)] = Math.max(weights[tree.parent(node)], weights[node]);
            }
        }
        return weights;
    }

    private static long leastWeight(long[] weights, Bounds bounds) {
        long byShare = (long) Math.ceil(bounds.minShare * Math.max(1, weights[Tree.ROOT]));
        if (weights.length <= bounds.nodes) {
            return byShare;
        }
        long[] rising = weights.clone();
        Arrays.sort(rising);
        return Math.max(byShare, rising[rising.length - 1 - bounds.nodes] + 1);
    }
}
