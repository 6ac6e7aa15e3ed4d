package dev.memtally.analysis.diff;

import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** One side's figures, by the node numbers of a {@link SignedTree}. */
final class SideFigures {
    private final Optional<Tree> source;

    /** For each node, the largest of the source's nodes that went into it. */
    private final int[] origins;

    private long[] values;

    /** Adds the source's nodes to the union of both sides. */
    SideFigures(Optional<Tree> source, Metric metric, TreeBuilder union, Function<Tree, UnaryOperator<String>> naming) {
        this.source = source;
        int[] targets = source.map(tree -> union.graft(Tree.ROOT, tree, List.of(), naming.apply(tree)))
                .orElse(new int[0]);
        origins = new int[union.size()];
        values = new long[union.size()];
        Arrays.fill(origins, Tree.NONE);
        Arrays.fill(values, Tree.ABSENT);
        source.ifPresent(tree -> {
            for (int node = 0; node < targets.length; node++) {
                int target = targets[node];
                add(target, tree.value(node, metric));
                if (origins[target] == Tree.NONE || tree.value(node, metric) > tree.value(origins[target], metric)) {
                    origins[target] = node;
                }
            }
        });
    }

    boolean has(int node) {
        return node < origins.length && origins[node] != Tree.NONE;
    }

    NodePath origin(int node) {
        return has(node) ? source.orElseThrow().path(origins[node]) : NodePath.ROOT;
    }

    long value(int node) {
        return node < values.length ? values[node] : Tree.ABSENT;
    }

    long valueOrZero(int node) {
        return value(node) == Tree.ABSENT ? 0 : value(node);
    }

    void add(int node, long value) {
        if (value == Tree.ABSENT) {
            return;
        }
        if (node >= values.length) {
            int known = values.length;
            values = Arrays.copyOf(values, node + node / 2 + 1);
            Arrays.fill(values, known, values.length, Tree.ABSENT);
        }
        values[node] = valueOrZero(node) + value;
    }

    /** What each node has beyond its children; absent where it has no figure. */
    long[] ownFigures(TreeBuilder union) {
        long[] own = new long[union.size()];
        for (int node = 0; node < own.length; node++) {
            own[node] = value(node);
            if (node != Tree.ROOT && own[union.parent(node)] != Tree.ABSENT) {
                own[union.parent(node)] -= valueOrZero(node);
            }
        }
        return own;
    }
}
