package dev.memtally.format.chromium.graph;

import static dev.memtally.model.Tree.ABSENT;
import static dev.memtally.model.Tree.NONE;

/** A weak node stands for memory that may be gone: it counts only if some process lists it without the flag. */
final class WeakNodes {
    private WeakNodes() {}

    /** Given the nodes that are weak in every listing as removed, removes their descendants and owners too. */
    static void spreadRemoval(Nodes nodes, int[] parentsAndTargetsFirst) {
        removeAncestorsOfOnlyWeakNodes(nodes);
        for (int node : parentsAndTargetsFirst) {
            if (nodes.isRemoved[node] || isRemoved(nodes, nodes.parent[node]) || isRemoved(nodes, nodes.target[node])) {
                nodes.isRemoved[node] = true;
                nodes.size[node] = ABSENT;
                nodes.objectCount[node] = ABSENT;
                nodes.listedAt[node] = NONE;
                nodes.target[node] = NONE;
            }
        }
    }

    private static void removeAncestorsOfOnlyWeakNodes(Nodes nodes) {
        boolean[] hasStrongChild = new boolean[nodes.count];
        for (int node = nodes.count - 1; node >= 0; node--) {
            if (nodes.listedAt[node] == NONE) {
                nodes.isRemoved[node] = !hasStrongChild[node];
            }
            if (!nodes.isRemoved[node] && nodes.parent[node] != NONE) {
                hasStrongChild[nodes.parent[node]] = true;
            }
        }
    }

    private static boolean isRemoved(Nodes nodes, int node) {
        return node != NONE && nodes.isRemoved[node];
    }
}
