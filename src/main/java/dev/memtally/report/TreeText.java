package dev.memtally.report;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.report.TreeExcerpt.Bounds;
import dev.memtally.report.TreeExcerpt.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sorted tree with shares, fit to paste into a bug. */
public final class TreeText {
    private static final List<Metric> COMPANIONS = List.of(
            Metric.PRIVATE,
            Metric.PSS,
            Metric.SHARED_APP,
            Metric.SHARED_OTHER,
            Metric.RESIDENT,
            Metric.SIZE,
            Metric.PEAK,
            Metric.COUNT);
    private static final int USUAL_COLUMNS = 3;

    private TreeText() {}

    /** Sorted by the first of the metrics. */
    public static Content of(Subject subject, View view, Tree tree, List<Metric> metrics, Bounds bounds) {
        return new TextPage()
                .line(subject.capture().name() + " · " + view.label() + " · " + subject.when())
                .blankLine()
                .table(table(tree, view, metrics, subject.holderOf(view), bounds));
    }

    /** The view's main metric and the few that are most often read beside it; of a tree that is one row, all. */
    public static List<Metric> usualMetrics(Tree tree, View view) {
        boolean isOneRow = tree.size() == 1;
        return Stream.concat(Stream.of(view.mainMetric(tree)), (isOneRow ? tree.metrics() : COMPANIONS).stream())
                .filter(tree::has)
                .distinct()
                .limit(isOneRow ? Long.MAX_VALUE : USUAL_COLUMNS)
                .toList();
    }

    static Table table(Tree tree, View view, List<Metric> metrics, String rootName, Bounds bounds) {
        if (tree.size() == 1) {
            return Table.of(metrics)
                    .figure("", metric -> metric.unit().format(tree.value(Tree.ROOT, metric)))
                    .text("", view::labelOf)
                    .build();
        }
        var excerpt = new TreeExcerpt(tree, view, metrics.get(0), rootName, bounds);
        List<Row> rows = excerpt.rows();
        Table.Builder<Integer> table =
                Table.of(IntStream.range(0, rows.size()).boxed().toList());
        for (Metric metric : metrics) {
            table.figure(view.labelOf(metric), at -> metric.unit().format(excerpt.value(rows.get(at), metric)));
            if (metric == excerpt.metric() && tree.valueOrZero(Tree.ROOT, metric) != 0) {
                table.figure("Share", at -> Unit.percent(excerpt.share(rows.get(at))));
            }
        }
        return table.text("", branchedNames(rows)::get).build();
    }

    /** Each row's name after the lines that lead to it. */
    private static List<String> branchedNames(List<Row> rows) {
        var names = new ArrayList<String>();
        var trunk = new StringBuilder();
        for (Row row : rows) {
            if (row.level() == 0) {
                names.add(row.name());
            } else {
                trunk.setLength(2 * (row.level() - 1));
                names.add(trunk + (row.isLast() ? "└ " : "├ ") + row.name());
                trunk.append(row.isLast() ? "  " : "│ ");
            }
        }
        return names;
    }
}
