package dev.memtally.analysis.diff;

import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Two trees laid over each other, by one metric. Nodes whose names differ only in an address, id or counter are one
 * node, with a star in its name. What a parent has beyond its children is a row of its own.
 */
public final class SignedTree {
    /** Figures are rounded one by one, so children may miss their parent by a little. That is worth no row. */
    private static final long ROUNDING_BYTES = 255;

    private final ProcessPair process;
    private final View view;
    private final Metric metric;
    private final Tree tree;
    private final SideFigures before;
    private final SideFigures after;

    SignedTree(
            ProcessPair process,
            View view,
            Metric metric,
            Optional<Tree> old,
            Optional<Tree> next,
            Function<Tree, UnaryOperator<String>> naming) {
        this.process = process;
        this.view = view;
        this.metric = metric;
        var union = TreeBuilder.derived();
        before = new SideFigures(old, metric, union, naming);
        after = new SideFigures(next, metric, union, naming);
        if (view.addsUp(metric)) {
            addRemainders(union);
        }
        for (int node = 0; node < union.size(); node++) {
            union.set(node, metric, after.value(node));
        }
        tree = union.build().withLabels(next.or(() -> old).map(Tree::labels).orElse(UnaryOperator.identity()));
    }

    public ProcessPair process() {
        return process;
    }

    public View view() {
        return view;
    }

    public Metric metric() {
        return metric;
    }

    /** The nodes of both sides, with the new side's figures. Its node numbers are the ones used here. */
    public Tree tree() {
        return tree;
    }

    /** {@link Tree#ABSENT} where the old side has no figure. */
    public long before(int node) {
        return before.value(node);
    }

    /** {@link Tree#ABSENT} where the new side has no figure. */
    public long after(int node) {
        return after.value(node);
    }

    public long change(int node) {
        return after.valueOrZero(node) - before.valueOrZero(node);
    }

    public Presence presence(int node) {
        int real = tree.name(node).equals(view.remainderName()) ? tree.parent(node) : node;
        return Presence.of(before.has(real), after.has(real));
    }

    /** The largest change first, whether rise or fall. */
    public int[] childrenByChange(int node) {
        return IntStream.of(tree.childrenBy(node, metric))
                .boxed()
                .sorted(Comparator.comparingLong(child -> -Math.abs(change(child))))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** The node on the new side, or if it is gone on the old. Of several that were folded into one, the largest. */
    public NodeRef origin(int node) {
        int real = before.has(node) || after.has(node) || node == Tree.ROOT ? node : tree.parent(node);
        return after.has(real) || process.before().isEmpty()
                ? new NodeRef(process.latest().pid(), view, after.origin(real))
                : new NodeRef(process.before().get().pid(), view, before.origin(real));
    }

    private void addRemainders(TreeBuilder union) {
        int size = union.size();
        var parents = new BitSet(size);
        for (int node = 1; node < size; node++) {
            parents.set(union.parent(node));
        }
        long[] ownBefore = before.ownFigures(union);
        long[] ownAfter = after.ownFigures(union);
        for (int node = 0; node < size; node++) {
            if (parents.get(node)
                    && Math.max(ownBefore[node], ownAfter[node]) > (metric.unit() == Unit.BYTES ? ROUNDING_BYTES : 0)) {
                int row = union.child(node, view.remainderName());
                before.add(row, ownBefore[node]);
                after.add(row, ownAfter[node]);
            }
        }
    }
}
