package dev.memtally.format.chromium.graph;

import static dev.memtally.model.Tree.ABSENT;
import static dev.memtally.model.Tree.NONE;

import dev.memtally.model.Limits;
import java.util.Arrays;

/**
 * Makes each node's size the largest of what it lists, what lies below it and its largest owner's size. What a parent
 * has beyond its children becomes a child, {@code <unspecified>}.
 *
 * <p>What lies below a node is the sum of its leaves, less those under an owner of something else within that node.
 * Rather than walk down from every node, each leaf is taken off once, at the lowest ancestor that has both:
 *
 * <pre>
 * v8             10   where objects is taken off
 *   heap         10
 *   objects       4   owns v8/heap
 * </pre>
 */
final class Sizes {
    private static final String UNSPECIFIED = "<unspecified>";

    private final Nodes nodes;

    /** The ancestor from which upwards a node's bytes are already counted in what it or its ancestor owns. */
    private final int[] countedTwiceAt;

    private final long[] countedTwice;
    private final long[] sumOfChildren;
    private final long[] largestOwner;
    private final boolean[] hasChildren;
    private final int[] unspecifiedChild;

    private Sizes(Nodes nodes) {
        this.nodes = nodes;
        countedTwiceAt = new int[nodes.count];
        countedTwice = new long[nodes.count];
        sumOfChildren = new long[nodes.count];
        largestOwner = new long[nodes.count];
        hasChildren = new boolean[nodes.count];
        unspecifiedChild = new int[nodes.count];
        Arrays.fill(countedTwiceAt, NONE);
        Arrays.fill(sumOfChildren, ABSENT);
        Arrays.fill(largestOwner, ABSENT);
        Arrays.fill(unspecifiedChild, NONE);
    }

    static void compute(Nodes nodes, int[] parentsAndTargetsFirst) {
        var sizes = new Sizes(nodes);
        for (int node = 0; node < parentsAndTargetsFirst.length; node++) {
            sizes.survey(node);
        }
        for (int at = parentsAndTargetsFirst.length - 1; at >= 0; at--) {
            sizes.settle(parentsAndTargetsFirst[at]);
        }
    }

    private void survey(int node) {
        int parent = nodes.parent[node];
        if (parent == NONE || nodes.isRemoved[node]) {
            return;
        }
        hasChildren[parent] = true;
        if (nodes.name[node].equals(UNSPECIFIED)) {
            unspecifiedChild[parent] = node;
        }
        int target = nodes.target[node];
        int own = target != NONE && nodes.tree[target] == nodes.tree[node] ? commonAncestor(parent, target) : NONE;
        // Of two ancestors, the lower has the higher number.
        countedTwiceAt[node] = Math.max(own, countedTwiceAt[parent]);
    }

    private int commonAncestor(int first, int second) {
        while (first != second) {
            if (first > second) {
                first = nodes.parent[first];
            } else {
                second = nodes.parent[second];
            }
        }
        return first;
    }

    private void settle(int node) {
        long below = sumOfChildren[node] == ABSENT ? ABSENT : sumOfChildren[node] - countedTwice[node];
        long size = Math.max(nodes.size[node], Math.max(below, largestOwner[node]));
        if (size == ABSENT) {
            return;
        }
        nodes.size[node] = size;
        long ownBytes = size - Math.max(below, 0);
        if (ownBytes > 0 && hasChildren[node]) {
            addUnspecified(node, ownBytes);
        }
        if (countedTwiceAt[node] != NONE) {
            countedTwice[countedTwiceAt[node]] += ownBytes;
        }
        int parent = nodes.parent[node];
        if (parent != NONE) {
            sumOfChildren[parent] = Limits.checked(Math.max(sumOfChildren[parent], 0) + size);
        }
        if (nodes.isOwner(node)) {
            largestOwner[nodes.target[node]] = Math.max(largestOwner[nodes.target[node]], size);
        }
    }

    /** A trace may list an {@code <unspecified>} of its own, which then takes the bytes. */
    private void addUnspecified(int parent, long bytes) {
        for (int node = parent; hasChildren[node]; node = unspecifiedChild[node]) {
            int child = unspecifiedChild[node];
            if (child == NONE) {
                int added = nodes.addChild(node, UNSPECIFIED);
                nodes.size[added] = bytes;
                return;
            }
            nodes.size[child] = nodes.sizeOrZero(child) + bytes;
        }
    }
}
