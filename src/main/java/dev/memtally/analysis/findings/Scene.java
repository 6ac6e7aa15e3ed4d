package dev.memtally.analysis.findings;

import dev.memtally.analysis.NodeNames;
import dev.memtally.analysis.Wording;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The moment that findings about sizes describe. */
record Scene(Capture capture, Snapshot snapshot, int step) {
    private static final int MAX_PARTS = 3;

    /** A smaller share of a tree is not worth a mention. */
    private static final double MIN_SHARE = 0.01;

    private static final double LARGE_SHARE = 0.25;

    /** A child that holds this much of its parent is the better name for it. */
    private static final double DOMINANT_SHARE = 0.8;

    /** A node, and its size by its view's main metric. */
    record Part(NodeRef node, Metric metric, long bytes) {}

    String title(long pid) {
        return capture.process(pid).titleWithPid();
    }

    /** The few largest nodes of a tree, each followed down for as long as one child holds nearly all of it. */
    List<Part> largestParts(long pid, View view) {
        Optional<Tree> found = snapshot.tree(pid, view);
        if (found.isEmpty()) {
            return List.of();
        }
        Tree tree = found.get();
        Metric metric = view.mainMetric(tree);
        long total = tree.valueOrZero(Tree.ROOT, metric);
        return childrenOfAtLeast(tree, Tree.ROOT, metric, MIN_SHARE * total)
                .map(node -> dominant(tree, node, metric))
                .flatMap(node ->
                        (view == View.HEAP || tree.parent(node) == Tree.ROOT) && isWorthOpening(tree, node, metric)
                                ? childrenOfAtLeast(tree, node, metric, MIN_SHARE * total)
                                        .map(child -> dominant(tree, child, metric))
                                : IntStream.of(node))
                .mapToObj(node -> new Part(new NodeRef(pid, view, tree.path(node)), metric, tree.value(node, metric)))
                .sorted(Comparator.comparingLong(Part::bytes).reversed())
                .limit(MAX_PARTS)
                .toList();
    }

    /** {@code v8/main (12.0 MiB), malloc (8.0 MiB) and cc (2.0 MiB)}. */
    String list(List<Part> parts) {
        return Wording.list(parts.stream()
                .map(part -> Wording.sized(NodeNames.brief(snapshot, part.node()), part.bytes()))
                .toList());
    }

    /** A node that is nearly the whole tree explains nothing, if a large part of it can be named. */
    private static boolean isWorthOpening(Tree tree, int node, Metric metric) {
        long bytes = tree.valueOrZero(node, metric);
        return bytes >= DOMINANT_SHARE * tree.valueOrZero(Tree.ROOT, metric)
                && childrenOfAtLeast(tree, node, metric, LARGE_SHARE * bytes)
                        .findAny()
                        .isPresent();
    }

    private static int dominant(Tree tree, int node, Metric metric) {
        OptionalInt child = childrenOfAtLeast(tree, node, metric, DOMINANT_SHARE * tree.valueOrZero(node, metric))
                .findFirst();
        return child.isPresent() ? dominant(tree, child.getAsInt(), metric) : node;
    }

    private static IntStream childrenOfAtLeast(Tree tree, int node, Metric metric, double bytes) {
        return IntStream.of(tree.children(node)).filter(child -> tree.valueOrZero(child, metric) >= Math.max(1, bytes));
    }
}
