package dev.memtally.ui.state;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.Optional;

/**
 * The figures that go with a selection, all from one capture and one moment. It is immutable, so background work can
 * take it whole. The selected path is not part of it: a click on a row computes nothing.
 *
 * @param snapshot empty if the capture has none
 * @param baseline the same as {@code snapshot} if there is nothing to compare with
 * @param tree with remainder rows; empty if the process lacks the view at this step
 * @param baselineTree the same tree at the baseline; empty without a baseline, or if it did not exist then
 * @param metric one that the tree has
 */
public record Shown(
        Capture capture,
        int step,
        int baselineStep,
        long pid,
        View view,
        boolean isBottomUp,
        Snapshot snapshot,
        Snapshot baseline,
        Optional<Tree> tree,
        Optional<Tree> baselineTree,
        Metric metric) {

    public boolean hasBaseline() {
        return step != baselineStep;
    }

    /** How much a node of the tree has changed since the baseline, or {@link Tree#ABSENT}. A new node was nothing. */
    public long changeAt(int node) {
        NodePath path = tree.orElseThrow().path(node);
        return changeFrom(baselineTree.map(old -> old.find(path)).orElse(Tree.NONE), node);
    }

    /** The same without a walk from the root, given the number of the node's parent in the baseline's tree. */
    public long changeAt(int node, int oldParent) {
        return baselineTree.isEmpty()
                ? Tree.ABSENT
                : changeFrom(
                        baselineTree.get().child(oldParent, tree.orElseThrow().name(node)), node);
    }

    private long changeFrom(int oldNode, int node) {
        if (baselineTree.isEmpty() || !baselineTree.get().has(metric)) {
            return Tree.ABSENT;
        }
        long before = oldNode == Tree.NONE ? 0 : baselineTree.get().value(oldNode, metric);
        long now = tree.orElseThrow().value(node, metric);
        return before == Tree.ABSENT || now == Tree.ABSENT ? Tree.ABSENT : now - before;
    }

    /** A GPU log starts from nothing, so until a baseline is set a change would only repeat the size. */
    public boolean isChangeTelling(View of) {
        return of != View.GPU || baselineStep > 0;
    }

    public NodeRef nodeAt(NodePath path) {
        return new NodeRef(pid, view, path);
    }
}
