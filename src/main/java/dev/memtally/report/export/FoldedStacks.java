package dev.memtally.report.export;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.report.Content;
import dev.memtally.report.Printable;

/** The input of flame graph tools: a line for each stack, such as {@code malloc;main;Grow 4096}. */
public final class FoldedStacks {
    private FoldedStacks() {}

    /**
     * Writes a tree as {@link dev.memtally.analysis.Views#tree} gives it, in a metric that adds up. There, what a node
     * has beyond its children is a leaf below it; here, it is the node's own line.
     */
    public static Content of(Tree tree, View view, Metric metric) {
        return out -> PathWalk.walk(tree, ';', node -> frame(tree.label(node)), (node, stack) -> {
            long value = tree.valueOrZero(node, metric);
            if (tree.childCount(node) > 0 || value <= 0) {
                return;
            }
            String remainder = ";" + view.remainderName();
            String own = stack.endsWith(remainder) ? stack.substring(0, stack.length() - remainder.length()) : stack;
            out.write((node == Tree.ROOT ? view.id() : own) + " " + value + "\n");
        });
    }

    /** The format has no way to escape its separator. */
    private static String frame(String label) {
        return Printable.line(label).replace(';', ':');
    }
}
