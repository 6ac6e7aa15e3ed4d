package dev.memtally.model;

import java.util.Arrays;
import java.util.function.Supplier;

/** The nodes of a tree without their figures. The indexes are built on first use: most trees never need them. */
final class TreeShape {
    /** Up to here, comparing names is quicker than hashing the whole tree. */
    private static final int SCAN_LIMIT = 256;

    final int[] parents;
    final String[] names;
    private final Supplier<Families> families = Lazy.of(this::groupByParent);
    private final Supplier<ChildIndex> index = Lazy.of(this::indexByName);

    TreeShape(int[] parents, String[] names) {
        this.parents = parents;
        this.names = names;
    }

    int childCount(int node) {
        int[] starts = families.get().starts;
        return starts[node + 1] - starts[node];
    }

    int[] children(int node) {
        Families all = families.get();
        return Arrays.copyOfRange(all.members, all.starts[node], all.starts[node + 1]);
    }

    int child(int parent, String name) {
        if (childCount(parent) > SCAN_LIMIT) {
            return index.get().find(parents, names, parent, name);
        }
        Families all = families.get();
        for (int at = all.starts[parent]; at < all.starts[parent + 1]; at++) {
            if (names[all.members[at]].equals(name)) {
                return all.members[at];
            }
        }
        return Tree.NONE;
    }

    private Families groupByParent() {
        var all = new Families(parents.length);
        for (int node = 1; node < parents.length; node++) {
            all.starts[parents[node]]++;
        }
        for (int node = 1; node <= parents.length; node++) {
            all.starts[node] += all.starts[node - 1];
        }
        for (int node = parents.length - 1; node > 0; node--) {
            all.members[--all.starts[parents[node]]] = node;
        }
        return all;
    }

    private ChildIndex indexByName() {
        var built = new ChildIndex();
        built.catchUp(parents, names, parents.length);
        return built;
    }

    /** The children of node n are {@code members[starts[n]]} up to {@code members[starts[n + 1]]}. */
    private static final class Families {
        final int[] starts;
        final int[] members;

        Families(int size) {
            starts = new int[size + 1];
            members = new int[size - 1];
        }
    }
}
