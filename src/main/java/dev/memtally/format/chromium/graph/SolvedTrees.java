package dev.memtally.format.chromium.graph;

import static dev.memtally.model.Tree.NONE;
import static dev.memtally.model.Tree.ROOT;

import dev.memtally.model.Attribute;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Turns a solved graph into the model's trees. What it hands on does not keep the graph or the listings alive. */
final class SolvedTrees {
    private final Nodes nodes;
    private final double[] effectiveSizes;
    private final List<Long> pidOfTree;
    private final NavigableMap<Integer, Attributes> attributesByFirstListed = new TreeMap<>();
    private final TreeBuilder[] builders;

    /** The trees' nodes are also numbered in one row, tree after tree. */
    private final int[] firstOfTree;

    private final int[] numberInTree;
    private final int[] listedAt;

    SolvedTrees(Nodes nodes, double[] effectiveSizes, List<Long> pidOfTree, List<OwnershipGraph.Part> parts) {
        this.nodes = nodes;
        this.effectiveSizes = effectiveSizes;
        this.pidOfTree = pidOfTree;
        int firstListed = 0;
        for (OwnershipGraph.Part part : parts) {
            attributesByFirstListed.put(firstListed, part.listing().attributes);
            firstListed += part.listing().paths.length;
        }
        builders = new TreeBuilder[nodes.treeCount()];
        firstOfTree = new int[builders.length + 1];
        int[] treeSizes = countKeptNodes();
        for (int tree = 0; tree < builders.length; tree++) {
            builders[tree] = new TreeBuilder(treeSizes[tree]);
            firstOfTree[tree + 1] = firstOfTree[tree] + Math.max(treeSizes[tree], 1);
        }
        numberInTree = new int[nodes.count];
        listedAt = new int[firstOfTree[builders.length]];
    }

    void putInto(Snapshot.Builder snapshot) {
        for (int node = 0; node < nodes.count; node++) {
            if (!nodes.isRemoved[node]) {
                copy(node);
            }
        }
        var trees = new ArrayList<OwnershipSharing.PlacedTree>();
        for (int at = 0; at < builders.length; at++) {
            long pid = pidOfTree.get(at);
            View view = pid == ProcessInfo.ALL ? View.GLOBAL : View.ALLOCATORS;
            Tree tree = builders[at].build().withAttributes(lookUp(attributesByFirstListed, listedAt, firstOfTree[at]));
            trees.add(new OwnershipSharing.PlacedTree(pid, view, tree, firstOfTree[at]));
            if (tree.size() > 1) {
                snapshot.put(pid, view, tree);
            }
        }
        putTotal(snapshot);
        snapshot.sharing(sharingAmong(trees));
    }

    /** Processes split bytes into fractions, so their rounded totals would not add up to the exact sum. */
    private void putTotal(Snapshot.Builder snapshot) {
        double total = 0;
        int processes = 0;
        for (int node = 0; node < nodes.count; node++) {
            if (nodes.parent[node] == NONE
                    && nodes.hasSize(node)
                    && pidOfTree.get(nodes.tree[node]) != ProcessInfo.ALL) {
                total += effectiveSizes[node];
                processes++;
            }
        }
        if (processes > 1) {
            TreeBuilder rootOnly = new TreeBuilder(1).set(ROOT, Metric.EFFECTIVE_SIZE, Math.round(total));
            snapshot.put(ProcessInfo.ALL, View.ALLOCATORS, rootOnly.build());
        }
    }

    private int[] countKeptNodes() {
        int[] counts = new int[nodes.treeCount()];
        for (int node = 0; node < nodes.count; node++) {
            counts[nodes.tree[node]] += nodes.isRemoved[node] ? 0 : 1;
        }
        return counts;
    }

    /** A root has no size: that of its allocators counts what they share twice. */
    private void copy(int node) {
        TreeBuilder tree = builders[nodes.tree[node]];
        int parent = nodes.parent[node];
        int number = parent == NONE ? ROOT : tree.append(numberInTree[parent], nodes.name[node]);
        numberInTree[node] = number;
        listedAt[numberInRow(node)] = nodes.listedAt[node];
        if (nodes.hasSize(node)) {
            tree.set(number, Metric.EFFECTIVE_SIZE, Math.round(effectiveSizes[node]));
            tree.set(number, Metric.SIZE, parent == NONE ? Tree.ABSENT : nodes.size[node]);
        }
        tree.set(number, Metric.COUNT, nodes.objectCount[node]);
    }

    private int numberInRow(int node) {
        return firstOfTree[nodes.tree[node]] + numberInTree[node];
    }

    private OwnershipSharing sharingAmong(List<OwnershipSharing.PlacedTree> trees) {
        var edges = new OwnershipSharing.Edges();
        for (int node = 0; node < nodes.count; node++) {
            if (nodes.isOwner(node)) {
                edges.add(numberInRow(node), numberInRow(nodes.target[node]), nodes.importance[node]);
            }
        }
        return new OwnershipSharing(trees, edges);
    }

    private static IntFunction<List<Attribute>> lookUp(
            NavigableMap<Integer, Attributes> byFirstListed, int[] listedAt, int firstOfTree) {
        return node -> {
            int listed = listedAt[firstOfTree + node];
            if (listed == NONE) {
                return List.of();
            }
            var listing = Objects.requireNonNull(byFirstListed.floorEntry(listed));
            return listing.getValue().of(listed - listing.getKey());
        };
    }
}
