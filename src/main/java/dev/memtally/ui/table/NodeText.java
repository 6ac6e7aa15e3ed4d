package dev.memtally.ui.table;

import dev.memtally.analysis.NodeNames;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.report.Printable;
import dev.memtally.ui.state.Shown;
import java.util.ArrayDeque;

/** A node, or all below it too, as lines for a bug report. Each starts with its figure, which keeps them aligned. */
final class NodeText {
    private record Line(int node, int depth) {}

    private NodeText() {}

    static String of(Shown shown, NodePath path, boolean withDescendants) {
        return shown.tree()
                .filter(tree -> tree.find(path) != Tree.NONE)
                .map(tree -> lines(shown, tree, path, withDescendants))
                .orElse("");
    }

    private static String lines(Shown shown, Tree tree, NodePath path, boolean withDescendants) {
        String top = NodeNames.inProcess(shown.capture(), shown.snapshot(), shown.nodeAt(path));
        double total = (double) tree.valueOrZero(Tree.ROOT, shown.metric());
        var text = new StringBuilder();
        var pending = new ArrayDeque<Line>();
        pending.push(new Line(tree.find(path), 0));
        while (!pending.isEmpty()) {
            Line line = pending.pop();
            long value = tree.value(line.node, shown.metric());
            text.append("%10s %6s  %s%s\n"
                    .formatted(
                            shown.metric().unit().format(value),
                            Unit.percent(value == Tree.ABSENT ? Double.NaN : value / total),
                            "  ".repeat(line.depth),
                            Printable.line(line.depth == 0 ? top : tree.label(line.node))));
            int[] children = withDescendants ? tree.childrenBy(line.node, shown.metric()) : new int[0];
            for (int index = children.length - 1; index >= 0; index--) {
                pending.push(new Line(children[index], line.depth + 1));
            }
        }
        return text.toString();
    }
}
