package dev.memtally.ui.table;

import dev.memtally.model.NodePath;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** How far the user has opened one view's tree. It goes by paths, so it holds for every process and snapshot. */
final class Unfolding {
    private static final int FIRST_TOP_ROWS = 40;
    private static final int FIRST_NESTED_ROWS = 12;
    private static final int MORE_ROWS = 250;

    private final Map<NodePath, Boolean> expanded = new ConcurrentHashMap<>();
    private final Map<NodePath, Integer> limits = new ConcurrentHashMap<>();

    /** The first answer for a row stands, so that no row opens or shuts by itself as the figures move. */
    boolean isExpanded(NodePath head, NodePath tail, boolean atFirstSight) {
        return expanded.computeIfAbsent(tail, unseen -> expanded.getOrDefault(head, atFirstSight));
    }

    /** Both ends of a chain are set, as it may be longer or shorter in another snapshot. */
    void setExpanded(NodePath head, NodePath tail, boolean isExpanded) {
        expanded.put(head, isExpanded);
        expanded.put(tail, isExpanded);
    }

    void reveal(NodePath node) {
        for (NodePath above = node.parent(); !above.isRoot(); above = above.parent()) {
            expanded.put(above, true);
        }
    }

    int limitBelow(NodePath parent) {
        return limits.getOrDefault(parent, parent.isRoot() ? FIRST_TOP_ROWS : FIRST_NESTED_ROWS);
    }

    boolean isWidened(NodePath parent) {
        return limits.containsKey(parent);
    }

    void showMoreBelow(NodePath parent) {
        limits.put(parent, limitBelow(parent) + MORE_ROWS);
    }
}
