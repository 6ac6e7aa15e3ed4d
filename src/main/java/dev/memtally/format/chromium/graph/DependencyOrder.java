package dev.memtally.format.chromium.graph;

import static dev.memtally.model.Tree.NONE;

/**
 * Orders the nodes so that each comes after its parent and after the node that it owns. Where ownership runs in a
 * circle there is no such order, and the edge that closes the circle is dropped.
 */
final class DependencyOrder {
    private final Nodes nodes;
    private final int[] order;
    private final int[] stack;
    private final boolean[] isOnStack;
    private final boolean[] isPlaced;
    private int placed;
    private int height;
    private boolean hadCycle;

    DependencyOrder(Nodes nodes) {
        this.nodes = nodes;
        order = new int[nodes.count];
        stack = new int[nodes.count];
        isOnStack = new boolean[nodes.count];
        isPlaced = new boolean[nodes.count];
        for (int node = 0; node < order.length; node++) {
            if (!isPlaced[node]) {
                place(node);
            }
        }
    }

    int[] parentsAndTargetsFirst() {
        return order;
    }

    boolean hadCycle() {
        return hadCycle;
    }

    private void place(int start) {
        push(start);
        while (height > 0) {
            int node = stack[height - 1];
            int needed = isPending(nodes.parent[node]) ? nodes.parent[node] : nodes.target[node];
            if (!isPending(needed)) {
                pop();
                isPlaced[node] = true;
                order[placed++] = node;
            } else if (isOnStack[needed]) {
                dropLatestEdge();
            } else {
                push(needed);
            }
        }
    }

    /** Backs up past the nodes that wait for their parent, to one that waits for what it owns. */
    private void dropLatestEdge() {
        while (isPending(nodes.parent[stack[height - 1]])) {
            pop();
        }
        nodes.target[stack[height - 1]] = NONE;
        hadCycle = true;
    }

    private boolean isPending(int node) {
        return node != NONE && !isPlaced[node];
    }

    private void push(int node) {
        stack[height++] = node;
        isOnStack[node] = true;
    }

    private void pop() {
        isOnStack[stack[--height]] = false;
    }
}
