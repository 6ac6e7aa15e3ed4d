package dev.memtally.ui.table;

import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import java.util.List;
import java.util.Map;

/**
 * A line of the table: a node, a chain of only children, or the siblings that are folded away.
 *
 * @param head the first node of the chain; for folded siblings, their parent
 * @param path the last node of the chain. Its size is the head's, but the head is likelier to be in other snapshots
 * @param share of the root; not a number where that means nothing
 * @param children empty unless the row is expanded
 */
record Row(
        Kind kind,
        String label,
        NodePath head,
        NodePath path,
        Map<Metric, Long> figures,
        double share,
        long change,
        List<Row> children) {

    enum Kind {
        LEAF,
        BRANCH,
        MORE
    }

    long figure(Metric metric) {
        return figures.getOrDefault(metric, Tree.ABSENT);
    }

    boolean standsFor(NodePath node) {
        return kind != Kind.MORE && node.startsWith(head) && path.startsWith(node);
    }
}
