package dev.memtally.ui.chart.tree;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.List;

/**
 * What a tile stands for: a node, a chain of nodes that each are all or nearly all one child, or the children too small to draw.
 *
 * @param first the top of the chain
 * @param node its end, whose value it has; for folded children, their parent
 * @param foldedCount how many children are folded into it; 0 for a node or a chain
 */
record Piece(int first, int node, int foldedCount, long value) {
    static Piece of(Tree tree, Metric metric, int node) {
        return new Piece(node, node, 0, tree.valueOrZero(node, metric));
    }

    /**
     * The children that have any size, largest first, then those below {@code leastValue} as one. Only the large ones
     * are sorted, so a node with very many children costs one pass over them.
     */
    static List<Piece> childrenOf(Tree tree, Metric metric, int parent, double leastValue) {
        var large = new IntArrayList();
        int smallCount = 0;
        int lastSmall = Tree.NONE;
        long smallSum = 0;
        for (int child : tree.children(parent)) {
            long value = tree.valueOrZero(child, metric);
            if (value > 0 && value >= leastValue) {
                large.add(child);
            } else if (value > 0) {
                smallCount++;
                smallSum += value;
                lastSmall = child;
            }
        }
        var pieces = new ArrayList<Piece>();
        for (int child : IndirectSort.mergesort(
                large.toArray(), (a, b) -> Long.compare(tree.value(b, metric), tree.value(a, metric)))) {
            pieces.add(of(tree, metric, child));
        }
        if (smallCount > 0) {
            pieces.add(smallCount == 1 ? of(tree, metric, lastSmall) : new Piece(parent, parent, smallCount, smallSum));
        }
        return pieces;
    }

    static long sumOf(List<Piece> pieces) {
        return pieces.stream().mapToLong(Piece::value).sum();
    }

    boolean isFolded() {
        return foldedCount > 0;
    }

    /** This piece, and each only child below it that holds all of its value. */
    Piece withChain(Tree tree, Metric metric) {
        int end = node;
        while (!isFolded() && tree.childCount(end) == 1 && tree.value(tree.children(end)[0], metric) == value) {
            end = tree.children(end)[0];
        }
        return new Piece(first, end, foldedCount, value);
    }
}
