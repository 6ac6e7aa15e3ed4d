package dev.memtally.analysis.diff;

import dev.memtally.analysis.NodeNames;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Picks the deepest nodes that explain a change. From the leaves up, a node is listed if its change, less that of the
 * nodes listed below it, is large enough; else it is passed on to its parent. So many small changes under one parent
 * make one line, and a rise is not hidden by a fall beside it.
 */
final class Ranking {
    private static final int MAX_CHANGES = 20;

    /** A line must explain one part in this many of all that rose or fell. */
    private static final int PARTS_OF_MOVEMENT = 50;

    /** It must also reach one part in this many of the total, or else {@link #ALWAYS_NOTABLE_BYTES}. */
    private static final int PARTS_OF_TOTAL = 1000;

    private static final long ALWAYS_NOTABLE_BYTES = 256 << 10;

    /** A new or gone subtree is one line, at the deepest node that holds this much of its parent. */
    private static final double DOMINANT_SHARE = 0.8;

    private Ranking() {}

    /** Where the sides differ in level of detail, a node that only one has says nothing, and is not listed. */
    static ViewDiff rank(ProcessPair scope, List<SignedTree> trees, boolean differInDetail) {
        long before = total(trees, tree -> tree.before(Tree.ROOT));
        long after = total(trees, tree -> tree.after(Tree.ROOT));
        long floor = Math.min(ALWAYS_NOTABLE_BYTES, Math.max(before, after) / PARTS_OF_TOTAL);
        long least = Math.max(1, Math.max(floor, total(trees, Ranking::movement) / PARTS_OF_MOVEMENT));
        List<Change> changes = trees.stream()
                .flatMap(tree -> changes(tree, least, differInDetail).stream())
                .filter(change -> trees.size() > 1 || !(change.path().isRoot() && change.isRest()))
                .sorted(Comparator.comparingLong(change -> -Math.abs(change.bytes())))
                .limit(MAX_CHANGES)
                .toList();
        return new ViewDiff(trees.get(0).view(), trees.get(0).metric(), scope, before, after, changes);
    }

    private static long total(List<SignedTree> trees, ToLongFunction<SignedTree> figure) {
        return trees.stream()
                .mapToLong(figure)
                .filter(value -> value != Tree.ABSENT)
                .sum();
    }

    /** All rises and falls of the leaves. Processes that came or went must not drown the changes within the others. */
    private static long movement(SignedTree signed) {
        if (signed.process().presence() != Presence.BOTH) {
            return 0;
        }
        return IntStream.range(0, signed.tree().size())
                .filter(node -> signed.tree().childCount(node) == 0)
                .mapToLong(node -> Math.abs(signed.change(node)))
                .sum();
    }

    private static List<Change> changes(SignedTree signed, long least, boolean differInDetail) {
        Tree tree = signed.tree();
        BitSet listable = listable(signed, differInDetail);
        long[] listedBelow = new long[tree.size()];
        var hasListedBelow = new BitSet();
        var changes = new ArrayList<Change>();
        for (int node = tree.size() - 1; node >= Tree.ROOT; node--) {
            long rest = signed.change(node) - listedBelow[node];
            boolean isListed = listable.get(node) && Math.abs(rest) >= least;
            if (isListed) {
                changes.add(change(signed, node, rest, hasListedBelow.get(node)));
            }
            if (node != Tree.ROOT && (isListed || hasListedBelow.get(node))) {
                listedBelow[tree.parent(node)] += isListed ? signed.change(node) : listedBelow[node];
                hasListedBelow.set(tree.parent(node));
            }
        }
        return changes;
    }

    private static BitSet listable(SignedTree signed, boolean differInDetail) {
        Tree tree = signed.tree();
        BitSet splitOnOneSide = splitOnOneSide(signed);
        var listable = new BitSet();
        listable.set(Tree.ROOT);
        for (int node = 1; node < tree.size(); node++) {
            int parent = tree.parent(node);
            boolean isWorthALine = signed.presence(parent) == Presence.BOTH
                    || (parent != Tree.ROOT
                            && Math.abs(signed.change(node)) >= DOMINANT_SHARE * Math.abs(signed.change(parent)));
            boolean isArtefact = differInDetail
                    && (signed.presence(node) != Presence.BOTH
                            || tree.name(node).startsWith("<"));
            listable.set(node, listable.get(parent) && isWorthALine && !isArtefact && !splitOnOneSide.get(parent));
        }
        return listable;
    }

    /** Where one side has a bare total and the other its parts, as meminfo beside smaps, the parts are not new. */
    private static BitSet splitOnOneSide(SignedTree signed) {
        Tree tree = signed.tree();
        var parents = new BitSet();
        for (int row = 1; row < tree.size(); row++) {
            int parent = tree.parent(row);
            if (tree.name(row).equals(signed.view().remainderName())
                    && ((signed.before(row) == signed.before(parent) && signed.after(row) == 0)
                            || (signed.after(row) == signed.after(parent) && signed.before(row) == 0))) {
                parents.set(parent);
            }
        }
        return parents;
    }

    private static Change change(SignedTree signed, int node, long bytes, boolean isRest) {
        NodePath path = signed.tree().path(node);
        return new Change(
                signed.process(),
                path,
                path.isRoot()
                        ? ""
                        : NodeNames.of(signed.view(), path, signed.tree().labels()),
                signed.origin(node),
                signed.before(node),
                signed.after(node),
                bytes,
                signed.presence(node),
                isRest);
    }
}
