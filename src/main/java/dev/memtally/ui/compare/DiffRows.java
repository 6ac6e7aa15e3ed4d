package dev.memtally.ui.compare;

import dev.memtally.analysis.diff.Change;
import dev.memtally.analysis.diff.Diff;
import dev.memtally.analysis.diff.Presence;
import dev.memtally.analysis.diff.ProcessPair;
import dev.memtally.analysis.diff.SignedTree;
import dev.memtally.analysis.diff.ViewDiff;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Tree;
import dev.memtally.ui.results.ResultRow;
import dev.memtally.ui.results.Tone;
import dev.memtally.ui.results.Value;
import dev.memtally.ui.theme.Swatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A diff as rows, whose columns are: name, process, before, after, change, and the change as a bar.
 *
 * @param isNewSideHere whether the new side is this tab's capture, so that its nodes can be gone to
 */
record DiffRows(Diff diff, boolean isNewSideHere) {
    /** For each view that changed, the nodes that explain the change. */
    List<ResultRow<NodeRef>> ranked(ProcessPair process) {
        List<ViewDiff> changed =
                diff.ranked(process).stream().filter(view -> !view.isEmpty()).toList();
        return IntStream.range(0, changed.size())
                .mapToObj(index -> rowOf(changed.get(index), index < 2))
                .toList();
    }

    /** A process's signed tree of each view. */
    List<ResultRow<NodeRef>> trees(ProcessPair process) {
        var rows = new ArrayList<ResultRow<NodeRef>>();
        diff.views().stream()
                .flatMap(view -> diff.tree(process, view).stream())
                .sorted(Comparator.comparing(signed -> signed.tree().size() == 1))
                .forEach(signed -> {
                    String title = signed.view().label() + " (" + signed.view().labelOf(signed.metric()) + ") of "
                            + process.title();
                    long scale = IntStream.range(0, signed.tree().size())
                            .mapToLong(node -> Math.abs(signed.change(node)))
                            .reduce(0, Math::max);
                    rows.add(rowOf(signed, Tree.ROOT, Value.text(title, Tone.STRONG), scale, rows.isEmpty()));
                });
        return rows;
    }

    private ResultRow<NodeRef> rowOf(ViewDiff view, boolean isOpen) {
        long scale = view.changes().stream()
                .mapToLong(change -> Math.abs(change.bytes()))
                .reduce(Math.abs(view.change()), Math::max);
        Value name = Value.text(view.title(), Tone.STRONG).explainedBy(view.sentence());
        return row(view.title(), name, Presence.BOTH, view.before(), view.after(), view.change(), scale)
                .withChildren(isOpen, () -> {
                    var rows = new ArrayList<ResultRow<NodeRef>>();
                    view.changes().forEach(change -> rows.add(rowOf(change, scale)));
                    if (view.remainder() != 0) {
                        rows.add(remainderRow(view.remainder(), scale));
                    }
                    return rows;
                });
    }

    private ResultRow<NodeRef> rowOf(Change change, long scale) {
        boolean isReachable = isReachable(change.presence());
        Value name =
                Value.text(change.label(), isReachable ? Tone.LINK : Tone.PLAIN).explainedBy(change.sentence());
        Value process = Value.text(change.process().title(), Tone.PLAIN);
        // A part of a node's change has no figures before and after.
        ResultRow<NodeRef> row = ResultRow.of(
                List.of(change.process(), change.path()),
                name,
                process,
                change.isRest() ? Value.BLANK : figureOrMark(change.before(), change.presence(), Presence.NEW),
                change.isRest() ? Value.BLANK : figureOrMark(change.after(), change.presence(), Presence.GONE),
                Value.change(change.bytes()),
                barOf(change.bytes(), scale));
        return isReachable ? row.leadingTo(change.node()) : row;
    }

    private ResultRow<NodeRef> rowOf(SignedTree signed, int node, Value name, long scale, boolean isOpen) {
        Tree tree = signed.tree();
        Presence presence = signed.presence(node);
        Object key = node == Tree.ROOT ? signed.view() : tree.name(node);
        ResultRow<NodeRef> plain =
                row(key, name, presence, signed.before(node), signed.after(node), signed.change(node), scale);
        ResultRow<NodeRef> row = isReachable(presence) ? plain.leadingTo(signed.origin(node)) : plain;
        return tree.childCount(node) == 0 ? row : row.withChildren(isOpen, () -> childrenOf(signed, node, scale));
    }

    /** The way down to the change opens by itself, for as long as one child carries most of it. */
    private List<ResultRow<NodeRef>> childrenOf(SignedTree signed, int parent, long scale) {
        return ResultRow.each(
                Arrays.stream(signed.childrenByChange(parent)).boxed().toList(),
                child -> rowOf(
                        signed,
                        child,
                        Value.text(signed.tree().label(child), Tone.PLAIN),
                        scale,
                        Math.abs(signed.change(child)) > scale / 2));
    }

    private boolean isReachable(Presence presence) {
        return isNewSideHere && presence != Presence.GONE;
    }

    private static ResultRow<NodeRef> remainderRow(long change, long scale) {
        return ResultRow.of(
                "rest",
                Value.text("Smaller changes", Tone.MUTED),
                Value.BLANK,
                Value.BLANK,
                Value.BLANK,
                Value.change(change),
                barOf(change, scale));
    }

    private static ResultRow<NodeRef> row(
            Object key, Value name, Presence presence, long before, long after, long change, long scale) {
        return ResultRow.of(
                key,
                name,
                Value.BLANK,
                figureOrMark(before, presence, Presence.NEW),
                figureOrMark(after, presence, Presence.GONE),
                Value.change(change),
                barOf(change, scale));
    }

    /** The side that lacks a node says so, in place of its figure. */
    private static Value figureOrMark(long bytes, Presence presence, Presence lacking) {
        return presence == lacking ? Value.text(presence.mark(), Tone.STRONG) : Value.bytes(bytes);
    }

    private static Value barOf(long change, long scale) {
        return Value.bar(change > 0 ? Swatch.GROWTH : Swatch.SHRINKAGE, change, scale);
    }
}
