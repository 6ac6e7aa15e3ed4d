package dev.memtally.analysis;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Functions from tree to tree, which work on every format's trees alike. */
public final class Trees {
    /** Each node's figure was rounded on its own, so children may miss their parent's by a byte each. */
    private static final Set<Metric> ROUNDED = Set.of(Metric.EFFECTIVE_SIZE, Metric.SHARED_APP_SHARE, Metric.FOOTPRINT);

    private Trees() {}

    /** Adds a row below each node that has more than its children do. The other nodes keep their numbers. */
    public static Tree withRemainders(Tree tree, View view) {
        Map<Metric, long[]> own = ownFigures(tree, view);
        int[] parents = IntStream.range(0, tree.size())
                .filter(node -> tree.childCount(node) > 0 && hasOwnPart(tree, node, own))
                .toArray();
        if (parents.length == 0) {
            return tree;
        }
        TreeBuilder longer = tree.toBuilder();
        for (int parent : parents) {
            int existing = tree.child(parent, view.remainderName());
            int row = existing != Tree.NONE ? existing : longer.append(parent, view.remainderName());
            own.forEach((metric, column) -> longer.add(row, metric, column[parent] > 0 ? column[parent] : Tree.ABSENT));
        }
        return longer.build()
                .withLabels(tree.labels())
                .withAttributes(node -> node < tree.size() ? tree.attributes(node) : List.of());
    }

    /** Renames every node, and merges siblings that then have one name. Peaks, which cannot be merged, are left out. */
    public static Tree fold(Tree tree, UnaryOperator<String> rename) {
        var folded = TreeBuilder.derived();
        folded.graft(
                Tree.ROOT,
                tree,
                tree.metrics().stream().filter(metric -> metric != Metric.PEAK).toList(),
                rename);
        return folded.build();
    }

    /** Bottom-up: the nodes that hold memory themselves come first, and below each come its callers. */
    public static Tree invert(Tree tree, View view) {
        Map<Metric, long[]> own = ownFigures(tree, view);
        var inverted = TreeBuilder.derived();
        for (int node = 0; node < tree.size(); node++) {
            if (!hasOwnPart(tree, node, own)) {
                continue;
            }
            int innermost =
                    node != Tree.ROOT && tree.name(node).equals(view.remainderName()) ? tree.parent(node) : node;
            int end = Tree.ROOT;
            for (int caller = innermost; caller != Tree.ROOT; caller = tree.parent(caller)) {
                end = inverted.child(end, tree.name(caller));
            }
            for (Map.Entry<Metric, long[]> column : own.entrySet()) {
                inverted.add(end, column.getKey(), column.getValue()[node]);
            }
        }
        return withRemainders(inverted.rollUp().build().withLabels(tree.labels()), view);
    }

    /** For each metric that adds up, what each node has beyond its children; absent where the node has no figure. */
    private static Map<Metric, long[]> ownFigures(Tree tree, View view) {
        Map<Metric, long[]> figures = new EnumMap<>(Metric.class);
        for (Metric metric : tree.metrics()) {
            if (view.addsUp(metric)) {
                long[] own = new long[tree.size()];
                for (int node = 0; node < own.length; node++) {
                    own[node] = tree.value(node, metric);
                    if (node != Tree.ROOT && own[node] != Tree.ABSENT && own[tree.parent(node)] != Tree.ABSENT) {
                        own[tree.parent(node)] -= own[node];
                    }
                }
                figures.put(metric, own);
            }
        }
        return figures;
    }

    private static boolean hasOwnPart(Tree tree, int node, Map<Metric, long[]> own) {
        for (Map.Entry<Metric, long[]> column : own.entrySet()) {
            long part = column.getValue()[node];
            if (part > 0 && !(ROUNDED.contains(column.getKey()) && part <= tree.childCount(node))) {
                return true;
            }
        }
        return false;
    }
}
