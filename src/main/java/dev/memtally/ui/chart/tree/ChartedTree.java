package dev.memtally.ui.chart.tree;

import dev.memtally.analysis.search.Query;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.ui.state.Shown;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A tree with what its charts need to know of each node, worked out off the JavaFX thread. */
final class ChartedTree {
    private final Shown shown;
    private final Tree tree;
    private final Metric metric;
    private final int[] baselineNodes;
    private final Map<String, Long> pidsByTitle = new HashMap<>();
    private final BitSet matches = new BitSet();
    private final BitSet aboveMatches = new BitSet();
    private final BitSet belowMatches = new BitSet();

    private ChartedTree(Shown shown, Tree tree, Metric metric) {
        this.shown = shown;
        this.tree = tree;
        this.metric = metric;
        shown.snapshot()
                .pids()
                .forEach(pid -> pidsByTitle.put(shown.capture().process(pid).titleWithPid(), pid));
        baselineNodes = shown.baselineTree().map(tree::counterpartsIn).orElse(new int[0]);
    }

    /** Areas say that parts make a whole, so a metric whose parts do not add up gives way to one whose parts do. */
    static Optional<ChartedTree> of(Shown shown, Optional<Query> query) {
        View view = shown.view();
        Optional<ChartedTree> charted = shown.tree()
                .flatMap(tree -> Stream.concat(
                                Stream.of(shown.metric(), view.mainMetric(tree)), tree.metrics().stream())
                        .filter(metric -> view.addsUp(metric) && tree.valueOrZero(Tree.ROOT, metric) > 0)
                        .findFirst()
                        .map(metric -> new ChartedTree(shown, tree, metric)));
        charted.ifPresent(it -> query.ifPresent(it::markMatches));
        return charted;
    }

    Shown shown() {
        return shown;
    }

    Tree tree() {
        return tree;
    }

    Metric metric() {
        return metric;
    }

    /** The node at a path or, where this snapshot lacks it, its nearest ancestor. */
    int nearest(NodePath path) {
        int node = Tree.ROOT;
        for (String name : path.names()) {
            int child = tree.child(node, name);
            if (child == Tree.NONE) {
                break;
            }
            node = child;
        }
        return node;
    }

    boolean hasBaseline() {
        return shown.baselineTree().filter(baseline -> baseline.has(metric)).isPresent();
    }

    /** Since the baseline; {@link Tree#ABSENT} without one, and for folded children. */
    long change(Piece piece) {
        return hasBaseline() && !piece.isFolded()
                ? piece.value() - shown.baselineTree().orElseThrow().valueOrZero(baselineNodes[piece.node()], metric)
                : Tree.ABSENT;
    }

    boolean isMatch(Piece piece) {
        for (int node = piece.node(); !piece.isFolded() && node >= piece.first(); node = tree.parent(node)) {
            if (matches.get(node)) {
                return true;
            }
        }
        return false;
    }

    boolean holdsMatch(Piece piece) {
        return !piece.isFolded() && aboveMatches.get(piece.node());
    }

    /** Whether a search has found something, and nothing in, above or below this piece. */
    boolean isPassedOver(Piece piece) {
        return !matches.isEmpty() && !belowMatches.get(piece.node()) && !aboveMatches.get(piece.node());
    }

    String name(Piece piece) {
        if (piece.isFolded()) {
            return Unit.COUNT.format(piece.foldedCount()) + " more";
        }
        if (piece.first() == piece.node()) {
            return label(piece.node());
        }
        return label(piece.first())
                + (tree.parent(piece.node()) == piece.first() ? " / " : " / … / ")
                + label(piece.node());
    }

    /** The process that a top-level node stands for, in a tree that lists processes. */
    Optional<Long> processAt(int node) {
        return Optional.ofNullable(pidsByTitle.get(tree.name(node)));
    }

    String label(int node) {
        return node == Tree.ROOT ? shown.view().label() : tree.label(node);
    }

    /** A heading and a few lines, for the tooltip and for screen readers. */
    List<String> describe(Piece piece) {
        Unit unit = metric.unit();
        var lines =
                new ArrayList<>(List.of(piece.isFolded() ? name(piece) + ", too small to draw" : label(piece.node())));
        int parent = piece.isFolded() ? piece.node() : tree.parent(piece.node());
        if (parent > Tree.ROOT) {
            lines.add("in " + label(parent));
        }
        lines.add(unit.format(piece.value()) + " · " + unit.formatExact(piece.value()) + " · "
                + Unit.percent((double) piece.value() / tree.value(Tree.ROOT, metric)));
        long change = change(piece);
        if (change != Tree.ABSENT) {
            lines.add((change == 0 ? "No change" : unit.formatChange(change)) + " since the baseline");
        }
        return lines;
    }

    private void markMatches(Query query) {
        for (int node = 1; node < tree.size(); node++) {
            matches.set(node, query.matches(tree, node));
            belowMatches.set(node, matches.get(node) || belowMatches.get(tree.parent(node)));
        }
        for (int node = tree.size() - 1; node > Tree.ROOT; node--) {
            if (matches.get(node) || aboveMatches.get(node)) {
                aboveMatches.set(tree.parent(node));
            }
        }
    }
}
