package dev.memtally.format.chromium.graph;

import static dev.memtally.model.Tree.ABSENT;
import static dev.memtally.model.Tree.NONE;

import java.util.Arrays;

/** The nodes of all the trees of one dump, as columns. A parent's number is lower than its children's. */
final class Nodes {
    int count;
    int[] parent = {};
    String[] name = {};

    /** Which tree the node is in, numbered as the roots were added. */
    int[] tree = {};

    /** The node that it owns, or {@code NONE}. */
    int[] target = {};

    int[] importance = {};

    /** As listed at first, and as computed after {@link Sizes}. */
    long[] size = {};

    long[] objectCount = {};

    /** Where it is listed, counting through all the dump's listings; {@code NONE} for a node that is only implied. */
    int[] listedAt = {};

    /** Set for a weak node and for all that goes with it. A removed node has no size and no edge. */
    boolean[] isRemoved = {};

    private int treeCount;

    Nodes(int expectedCount) {
        resize(expectedCount);
    }

    int treeCount() {
        return treeCount;
    }

    int addRoot() {
        return add(NONE, "", treeCount++);
    }

    int addChild(int parentNode, String childName) {
        return add(parentNode, childName, tree[parentNode]);
    }

    boolean hasSize(int node) {
        return size[node] != ABSENT;
    }

    long sizeOrZero(int node) {
        return Math.max(size[node], 0);
    }

    boolean isOwner(int node) {
        return target[node] != NONE;
    }

    private int add(int parentNode, String nodeName, int treeNumber) {
        if (count == parent.length) {
            resize(count + count / 2 + 16);
        }
        parent[count] = parentNode;
        name[count] = nodeName;
        tree[count] = treeNumber;
        target[count] = NONE;
        size[count] = ABSENT;
        objectCount[count] = ABSENT;
        listedAt[count] = NONE;
        return count++;
    }

    private void resize(int capacity) {
        parent = Arrays.copyOf(parent, capacity);
        name = Arrays.copyOf(name, capacity);
        tree = Arrays.copyOf(tree, capacity);
        target = Arrays.copyOf(target, capacity);
        importance = Arrays.copyOf(importance, capacity);
        size = Arrays.copyOf(size, capacity);
        objectCount = Arrays.copyOf(objectCount, capacity);
        listedAt = Arrays.copyOf(listedAt, capacity);
        isRemoved = Arrays.copyOf(isRemoved, capacity);
    }
}
