package dev.memtally.report.html;

import dev.memtally.analysis.diff.SignedTree;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.report.TreeExcerpt;
import dev.memtally.report.TreeExcerpt.Bounds;
import dev.memtally.report.TreeText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** A foldable tree in a page. Its rows are bounded, so that a huge capture still gives a small file. */
record HtmlTree(String title, String remark, boolean isOpen, List<String> columns, List<Row> rows) {
    /** Browsers stop nesting elements at 512 levels. */
    private static final int MAX_DEPTH = 200;

    private static final double MIN_SHARE = 0.0005;
    private static final double UNFOLDED_SHARE = 0.25;
    private static final int MAX_UNFOLDED_CHILDREN = 8;

    /** Each entry of {@code closes} ends one row above that this one is the last descendant of. */
    record Row(
            int level,
            String name,
            List<Figure> figures,
            String bar,
            String color,
            boolean isParent,
            boolean isUnfolded,
            List<Boolean> closes) {}

    record Figure(String text, String exact) {
        static Figure of(long value, Unit unit) {
            return new Figure(unit.format(value), unit.formatExact(value));
        }
    }

    static HtmlTree of(Tree tree, View view, String rootName, int maxNodes, boolean isOpen) {
        List<Metric> metrics = TreeText.usualMetrics(tree, view);
        var excerpt = new TreeExcerpt(tree, view, metrics.get(0), rootName, new Bounds(MAX_DEPTH, MIN_SHARE, maxNodes));
        var columns = new ArrayList<>(metrics.stream().map(view::labelOf).toList());
        columns.add(1, "Share");
        List<Row> rows = rows(excerpt, row -> "amount", row -> {
            var figures = new ArrayList<Figure>();
            metrics.forEach(metric -> figures.add(Figure.of(excerpt.value(row, metric), metric.unit())));
            figures.add(1, new Figure(Unit.percent(excerpt.share(row)), ""));
            return figures;
        });
        return new HtmlTree(view.label(), view.explanation(), isOpen, columns, rows);
    }

    static HtmlTree ofChanges(SignedTree signed, int maxNodes) {
        Metric metric = signed.metric();
        TreeBuilder changes = signed.tree().toBuilder();
        for (int node = 0; node < signed.tree().size(); node++) {
            changes.set(node, metric, signed.change(node));
        }
        Tree tree = changes.build().withLabels(signed.tree().labels());
        var excerpt = new TreeExcerpt(
                tree, signed.view(), metric, signed.process().title(), new Bounds(MAX_DEPTH, MIN_SHARE, maxNodes));
        List<Row> rows = rows(excerpt, row -> excerpt.value(row, metric) < 0 ? "fall" : "rise", row -> {
            long change = excerpt.value(row, metric);
            return List.of(
                    Figure.of(row.sum(signed::before), metric.unit()),
                    Figure.of(row.sum(signed::after), metric.unit()),
                    new Figure(metric.unit().formatChange(change), metric.unit().formatExact(change)));
        });
        return new HtmlTree(
                signed.process().title(), "as a tree", /* isOpen= */ false, List.of("Old", "New", "Change"), rows);
    }

    private static List<Row> rows(
            TreeExcerpt excerpt,
            Function<TreeExcerpt.Row, String> color,
            Function<TreeExcerpt.Row, List<Figure>> figures) {
        List<TreeExcerpt.Row> lines = excerpt.rows();
        var rows = new ArrayList<Row>();
        for (int index = 0; index < lines.size(); index++) {
            TreeExcerpt.Row line = lines.get(index);
            int nextLevel = index + 1 < lines.size() ? lines.get(index + 1).level() : 0;
            double length = excerpt.barLength(line);
            rows.add(new Row(
                    line.level(),
                    line.name(),
                    figures.apply(line),
                    HtmlPage.percent(length),
                    color.apply(line),
                    nextLevel > line.level(),
                    line.level() == 0 || (length >= UNFOLDED_SHARE && childRows(lines, index) <= MAX_UNFOLDED_CHILDREN),
                    Collections.nCopies(Math.max(0, line.level() - nextLevel), true)));
        }
        return rows;
    }

    private static long childRows(List<TreeExcerpt.Row> lines, int parent) {
        int level = lines.get(parent).level();
        return lines.subList(parent + 1, lines.size()).stream()
                .takeWhile(line -> line.level() > level)
                .filter(line -> line.level() == level + 1)
                .count();
    }
}
