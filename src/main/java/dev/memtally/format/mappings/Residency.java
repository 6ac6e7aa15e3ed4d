package dev.memtally.format.mappings;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;

/** How the kernel's clean and dirty figures make up the private, shared and resident ones. */
public final class Residency {
    private Residency() {}

    /** Gives a node each sum that it lacks and has both parts of. */
    public static void complete(TreeBuilder tree, int node) {
        derive(tree, node, Metric.PRIVATE, Metric.PRIVATE_CLEAN, Metric.PRIVATE_DIRTY);
        derive(tree, node, Metric.SHARED, Metric.SHARED_CLEAN, Metric.SHARED_DIRTY);
        derive(tree, node, Metric.RESIDENT, Metric.PRIVATE, Metric.SHARED);
    }

    private static void derive(TreeBuilder tree, int node, Metric sum, Metric firstPart, Metric secondPart) {
        long first = tree.value(node, firstPart);
        long second = tree.value(node, secondPart);
        if (first != Tree.ABSENT && second != Tree.ABSENT && tree.value(node, sum) == Tree.ABSENT) {
            tree.set(node, sum, first + second);
        }
    }
}
