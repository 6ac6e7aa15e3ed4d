package dev.memtally.ui.table;

import com.carrotsearch.hppc.IntHashSet;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.ui.state.Shown;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Makes the rows that are unfolded. The cost is linear in the children of expanded nodes, however many those are. */
final class RowBuilder {
    /** Folding fewer rows than this saves nothing. */
    private static final int MIN_FOLDED = 3;

    private static final int MAX_CHAIN_NAMES = 3;
    private static final double SHARE_THAT_OPENS = 0.35;
    private static final int LEVELS_THAT_OPEN = 2;
    private static final int NODES_THAT_ALL_OPEN = 16;

    private final Shown shown;
    private final Tree tree;
    private final Metric metric;
    private final Sort sort;
    private final Unfolding unfolding;
    private final NodePath selected;

    RowBuilder(Shown shown, Tree tree, Sort sort, Unfolding unfolding, NodePath selected) {
        this.shown = shown;
        this.tree = tree;
        this.metric = shown.metric();
        this.sort = sort;
        this.unfolding = unfolding;
        this.selected = selected;
    }

    List<Row> topRows() {
        return rowsBelow(Tree.ROOT, NodePath.ROOT, 0);
    }

    private List<Row> rowsBelow(int parent, NodePath path, int level) {
        int[] children = tree.children(parent);
        int oldParent = shown.baselineTree().map(old -> old.find(path)).orElse(Tree.NONE);
        int limit = unfolding.limitBelow(path);
        List<Integer> listed =
                first(children, children.length < limit + MIN_FOLDED ? children.length : limit, oldParent);
        if (sort.equals(Sort.LARGEST_FIRST) && !unfolding.isWidened(path)) {
            foldEmpty(listed);
        }
        int towardsSelection = selected.startsWith(path) && !selected.equals(path)
                ? tree.child(parent, selected.names().get(path.names().size()))
                : Tree.NONE;
        if (towardsSelection != Tree.NONE && !listed.contains(towardsSelection)) {
            listed.add(towardsSelection);
        }
        var rows = new ArrayList<Row>();
        listed.forEach(child -> rows.add(rowOf(child, path.child(tree.name(child)), level)));
        if (listed.size() < children.length) {
            rows.add(rowOfRest(parent, path, listed, rows));
        }
        return rows;
    }

    /** Nodes that hold nothing are a tail too, unless they are all there is. */
    private void foldEmpty(List<Integer> listed) {
        List<Integer> empty = listed.stream()
                .filter(node -> tree.valueOrZero(node, metric) == 0)
                .toList();
        if (empty.size() >= MIN_FOLDED && empty.size() < listed.size()) {
            listed.removeAll(empty);
        }
    }

    private Row rowOf(int first, NodePath head, int level) {
        var labels = new ArrayList<>(List.of(tree.label(first)));
        int node = first;
        while (tree.childCount(node) == 1 && tree.value(tree.children(node)[0], metric) == tree.value(node, metric)) {
            node = tree.children(node)[0];
            labels.add(tree.label(node));
        }
        NodePath path = tree.path(node);
        Map<Metric, Long> figures = new EnumMap<>(Metric.class);
        for (Metric each : tree.metrics()) {
            figures.put(each, tree.value(node, each));
        }
        double share = shareOf(tree.value(node, metric));
        boolean isBranch = tree.childCount(node) > 0;
        boolean invites = level < LEVELS_THAT_OPEN && (share >= SHARE_THAT_OPENS || tree.size() <= NODES_THAT_ALL_OPEN);
        return new Row(
                isBranch ? Row.Kind.BRANCH : Row.Kind.LEAF,
                chained(labels),
                head,
                path,
                figures,
                share,
                shown.changeAt(first),
                isBranch && unfolding.isExpanded(head, path, invites) ? rowsBelow(node, path, level + 1) : List.of());
    }

    private Row rowOfRest(int parent, NodePath path, List<Integer> listed, List<Row> listedRows) {
        var skipped = new IntHashSet();
        listed.forEach(skipped::add);
        int[] rest = IntStream.of(tree.children(parent))
                .filter(child -> !skipped.contains(child))
                .toArray();
        Map<Metric, Long> sums = new EnumMap<>(Metric.class);
        for (Metric each : tree.metrics()) {
            sums.put(each, sumOf(rest, each));
        }
        return new Row(
                Row.Kind.MORE,
                Unit.COUNT.format(rest.length) + " more",
                path,
                path,
                sums,
                shareOf(sums.getOrDefault(metric, Tree.ABSENT)),
                changeBeyond(parent, listedRows),
                List.of());
    }

    /** By subtraction, which needs no look-up for each folded node, and takes in the nodes that are gone. */
    private long changeBeyond(int parent, List<Row> listed) {
        long change = shown.changeAt(parent);
        return change == Tree.ABSENT || !shown.view().addsUp(metric)
                ? Tree.ABSENT
                : change
                        - listed.stream()
                                .mapToLong(Row::change)
                                .filter(each -> each != Tree.ABSENT)
                                .sum();
    }

    private long sumOf(int[] nodes, Metric of) {
        return !shown.view().addsUp(of)
                ? Tree.ABSENT
                : IntStream.of(nodes)
                        .mapToLong(node -> tree.value(node, of))
                        .filter(value -> value != Tree.ABSENT)
                        .reduce(Long::sum)
                        .orElse(Tree.ABSENT);
    }

    /** The first few in the sort's order, without sorting the rest. */
    private List<Integer> first(int[] nodes, int count, int oldParent) {
        Comparator<Integer> order = orderOf(oldParent);
        var best = new PriorityQueue<>(order.reversed());
        for (int node : nodes) {
            if (best.size() < count) {
                best.add(node);
            } else if (order.compare(node, best.element()) < 0) {
                best.remove();
                best.add(node);
            }
        }
        var sorted = new ArrayList<>(best);
        sorted.sort(order);
        return sorted;
    }

    private Comparator<Integer> orderOf(int oldParent) {
        Comparator<Integer> byName = Comparator.comparing(tree::label, String.CASE_INSENSITIVE_ORDER);
        if (sort.field() == Field.Fixed.NAME) {
            return sort.isReversed() ? byName.reversed() : byName;
        }
        Metric by = sort.field() instanceof Field.Extra extra && tree.has(extra.metric()) ? extra.metric() : metric;
        ToLongFunction<Integer> figure =
                sort.field() == Field.Fixed.CHANGE && shown.baselineTree().isPresent()
                        ? node -> shown.changeAt(node, oldParent)
                        : node -> tree.value(node, by);
        return Comparator.<Integer>comparingLong(node -> rankOf(figure.applyAsLong(node)))
                .thenComparing(byName);
    }

    /** An absent figure comes last in either direction. */
    private long rankOf(long figure) {
        return figure == Tree.ABSENT ? Long.MAX_VALUE : sort.isReversed() ? figure : -figure;
    }

    private double shareOf(long value) {
        long total = tree.valueOrZero(Tree.ROOT, metric);
        return value == Tree.ABSENT || total <= 0 ? Double.NaN : (double) value / total;
    }

    private static String chained(List<String> labels) {
        int count = labels.size();
        return String.join(
                " / ",
                count <= MAX_CHAIN_NAMES
                        ? labels
                        : List.of(labels.get(0), "…", labels.get(count - 2), labels.get(count - 1)));
    }
}
