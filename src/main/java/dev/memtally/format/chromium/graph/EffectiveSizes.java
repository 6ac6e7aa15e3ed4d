package dev.memtally.format.chromium.graph;

import static dev.memtally.model.Tree.NONE;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.Arrays;

/**
 * Charges each byte once. An owned node's bytes go to its most important owners, in equal parts as far as each reaches;
 * less important owners get what those leave uncovered, and the node keeps the rest:
 *
 * <pre>
 * owners' sizes   6  7  5  8    of a node of 10
 * importance      2  2  1  0
 * effective       3  4  0  1    and the node keeps 2
 * </pre>
 */
final class EffectiveSizes {
    private final Nodes nodes;
    private final boolean[] hasChildren;
    private final int[] firstOwner;
    private final int[] nextOwner;

    /** A node's bytes outside descendants that own something, and outside what owners of its descendants cover. */
    private final long[] notOwning;

    private final long[] notOwned;

    /** The fractions that a node is charged as an owner and keeps as an owned node: first its own, then in all. */
    private final double[] owning;

    private final double[] owned;
    private final IntArrayList owners = new IntArrayList();

    private EffectiveSizes(Nodes nodes) {
        this.nodes = nodes;
        hasChildren = new boolean[nodes.count];
        firstOwner = new int[nodes.count];
        nextOwner = new int[nodes.count];
        notOwning = new long[nodes.count];
        notOwned = new long[nodes.count];
        owning = new double[nodes.count];
        owned = new double[nodes.count];
        Arrays.fill(firstOwner, NONE);
        Arrays.fill(owning, 1);
        Arrays.fill(owned, 1);
    }

    /** Unrounded, and 0 for a node without a size. Nodes added after the order was made must be plain leaves. */
    static double[] compute(Nodes nodes, int[] parentsAndTargetsFirst) {
        var sizes = new EffectiveSizes(nodes);
        for (int node = 0; node < nodes.count; node++) {
            sizes.link(node);
        }
        for (int node = nodes.count - 1; node >= 0; node--) {
            sizes.addSubSizes(node);
        }
        for (int node = 0; node < nodes.count; node++) {
            sizes.splitAmongOwners(node);
        }
        for (int at = 0; at < nodes.count; at++) {
            sizes.accumulate(at < parentsAndTargetsFirst.length ? parentsAndTargetsFirst[at] : at);
        }
        double[] effective = new double[nodes.count];
        for (int node = nodes.count - 1; node >= 0; node--) {
            sizes.sumUp(node, effective);
        }
        return effective;
    }

    private void link(int node) {
        if (nodes.parent[node] != NONE && !nodes.isRemoved[node]) {
            hasChildren[nodes.parent[node]] = true;
        }
        if (nodes.isOwner(node)) {
            nextOwner[node] = firstOwner[nodes.target[node]];
            firstOwner[nodes.target[node]] = node;
        }
    }

    private void addSubSizes(int node) {
        int parent = nodes.parent[node];
        if (!nodes.hasSize(node) || parent == NONE) {
            return;
        }
        if (!hasChildren[node]) {
            notOwning[node] = nodes.size[node];
            notOwned[node] = nodes.size[node];
        }
        if (!nodes.isOwner(node)) {
            notOwning[parent] += notOwning[node];
        }
        notOwned[parent] += firstOwner[node] == NONE ? notOwned[node] : nodes.size[node] - largestOwnerOf(node);
    }

    private long largestOwnerOf(int node) {
        long largest = 0;
        for (int owner = firstOwner[node]; owner != NONE; owner = nextOwner[owner]) {
            largest = Math.max(largest, nodes.size[owner]);
        }
        return largest;
    }

    private void splitAmongOwners(int node) {
        if (firstOwner[node] == NONE || !nodes.hasSize(node)) {
            return;
        }
        int[] ranked = rankedOwnersOf(node);
        long covered = 0;
        int end;
        for (int start = 0; start < ranked.length; start = end) {
            end = endOfEqualImportance(ranked, start);
            double share = 0;
            for (int at = start; at < end; at++) {
                long bytes = notOwning[ranked[at]];
                if (bytes > covered) {
                    share += (double) (bytes - covered) / (end - at);
                    covered = bytes;
                }
                owning[ranked[at]] = bytes == 0 ? 0 : share / bytes;
            }
        }
        owned[node] = notOwned[node] == 0 ? 0 : (double) (notOwned[node] - covered) / notOwned[node];
    }

    /** By falling importance, then by rising size. */
    private int[] rankedOwnersOf(int node) {
        owners.elementsCount = 0;
        for (int owner = firstOwner[node]; owner != NONE; owner = nextOwner[owner]) {
            owners.add(owner);
        }
        return owners.size() == 1 ? owners.toArray() : IndirectSort.mergesort(owners.toArray(), this::compareOwners);
    }

    private int compareOwners(int first, int second) {
        int byImportance = Integer.compare(nodes.importance[second], nodes.importance[first]);
        return byImportance != 0 ? byImportance : Long.compare(notOwning[first], notOwning[second]);
    }

    private int endOfEqualImportance(int[] ranked, int start) {
        int end = start + 1;
        while (end < ranked.length && nodes.importance[ranked[end]] == nodes.importance[ranked[start]]) {
            end++;
        }
        return end;
    }

    private void accumulate(int node) {
        int parent = nodes.parent[node];
        if (parent != NONE) {
            owned[node] *= owned[parent];
            owning[node] *= owning[nodes.isOwner(node) ? nodes.target[node] : parent];
        }
    }

    private void sumUp(int node, double[] effective) {
        if (!hasChildren[node]) {
            effective[node] = nodes.sizeOrZero(node) * owning[node] * owned[node];
        }
        if (nodes.parent[node] != NONE) {
            effective[nodes.parent[node]] += effective[node];
        }
    }
}
