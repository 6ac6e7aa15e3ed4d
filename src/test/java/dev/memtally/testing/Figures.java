package dev.memtally.testing;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** What must be true of any capture, and a way to compare two. */
public final class Figures {
    private Figures() {}

    /** A line for each node. Pids can be left out, since some come from a file's name. */
    public static List<String> of(Capture capture, boolean withPids) {
        var lines = new ArrayList<String>();
        for (int index = 0; index < capture.snapshots().size(); index++) {
            Snapshot snapshot = capture.snapshots().get(index);
            for (long pid : snapshot.holders()) {
                String prefix = index + " " + (withPids ? pid + " " : "");
                snapshot.trees(pid).forEach((view, tree) -> addLines(prefix + view, tree, lines));
            }
        }
        return lines;
    }

    /** Siblings that share a name, negative figures and, in a sound input, children that exceed their parent. */
    public static List<String> brokenInvariants(Capture capture, boolean isSound) {
        var faults = new ArrayList<String>();
        for (Snapshot snapshot : capture.snapshots()) {
            for (long pid : snapshot.holders()) {
                snapshot.trees(pid).forEach((view, tree) -> {
                    for (int node = 0; node < tree.size(); node++) {
                        for (String fault : faultsAt(tree, view, node, isSound)) {
                            faults.add(pid + " " + view + " " + tree.path(node) + ": " + fault);
                        }
                    }
                });
            }
        }
        return faults;
    }

    private static void addLines(String prefix, Tree tree, List<String> lines) {
        for (int node = 0; node < tree.size(); node++) {
            var line = new StringBuilder(prefix + " " + tree.parent(node) + " " + tree.name(node));
            for (Metric metric : tree.metrics()) {
                line.append(' ').append(metric).append('=').append(tree.value(node, metric));
            }
            lines.add(line.toString());
        }
    }

    private static List<String> faultsAt(Tree tree, View view, int node, boolean isSound) {
        var faults = new ArrayList<String>();
        int[] children = tree.children(node);
        var names = new HashSet<String>();
        for (int child : children) {
            if (!names.add(tree.name(child))) {
                faults.add("two children are called " + tree.name(child));
            }
        }
        for (Metric metric : tree.metrics()) {
            long value = tree.value(node, metric);
            if (value != Tree.ABSENT && value < 0 && metric != Metric.LOST_RAM) {
                faults.add(metric + " is " + value);
            }
            long sum = 0;
            for (int child : children) {
                sum += tree.valueOrZero(child, metric);
            }
            // Rounding may cost a byte a child.
            if (isSound && view.addsUp(metric) && value != Tree.ABSENT && sum > value + children.length) {
                faults.add(metric + " is " + value + ", but its children have " + sum);
            }
        }
        return faults;
    }
}
