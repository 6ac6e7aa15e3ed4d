package dev.memtally.analysis.findings;

import dev.memtally.analysis.NodeNames;
import dev.memtally.analysis.Wording;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The moment that findings about sizes describe. */
record Scene(Capture capture, Snapshot snapshot, int step) {
    private static final int MAX_PARTS = 3;

    /** A smaller share of a tree is not worth a mention. */
    private static final double MIN_SHARE = 0.01;

    /** A child that holds this much of its parent is the better name for it. */
    private static final double DOMINANT_SHARE = 0.8;

    /** A node, and its size by its view's main metric. */
    record Part(NodeRef node, Metric metric, long bytes) {}

    String title(long pid) {
        return capture.process(pid).titleWithPid();
    }

    /** The few largest children of a node, each followed down for as long as one child holds nearly all of it. */
    List<Part> largestParts(NodeRef whole) {
        Optional<Tree> found = snapshot.tree(whole.pid(), whole.view());
        if (found.isEmpty() || found.get().find(whole.path()) == Tree.NONE) {
            return List.of();
        }
        Tree tree = found.get();
        Metric metric = whole.view().mainMetric(tree);
        int top = dominant(tree, tree.find(whole.path()), metric);
        int[] tops = tree.childCount(top) == 0 && top != tree.find(whole.path()) ? new int[] {top} : tree.children(top);
        long least = Math.max(1, (long) (MIN_SHARE * tree.valueOrZero(top, metric)));
        return IntStream.of(tops)
                .filter(node -> tree.valueOrZero(node, metric) >= least)
                .map(node -> dominant(tree, node, metric))
                .mapToObj(node -> new Part(
                        new NodeRef(whole.pid(), whole.view(), tree.path(node)), metric, tree.value(node, metric)))
                .sorted(Comparator.comparingLong(Part::bytes).reversed())
                .limit(MAX_PARTS)
                .toList();
    }

    /** {@code v8/main (12.0 MiB), malloc (8.0 MiB) and cc (2.0 MiB)}. */
    String list(List<Part> parts) {
        return Wording.list(parts.stream()
                .map(part -> Wording.sized(NodeNames.of(snapshot, part.node()), part.bytes()))
                .toList());
    }

    private static int dominant(Tree tree, int node, Metric metric) {
        long least = Math.max(1, (long) (DOMINANT_SHARE * tree.valueOrZero(node, metric)));
        for (int child : tree.children(node)) {
            if (tree.valueOrZero(child, metric) >= least) {
                return dominant(tree, child, metric);
            }
        }
        return node;
    }
}
