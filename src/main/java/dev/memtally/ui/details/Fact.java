package dev.memtally.ui.details;

import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.ui.state.Shown;
import java.util.ArrayList;
import java.util.List;

/**
 * A name and its value.
 *
 * @param exact empty where the value is exact already
 * @param explanation what the figure means or, if it is absent, why and how to capture it
 */
record Fact(String name, String value, String exact, String explanation) {

    static Fact of(View view, Metric metric, long value) {
        String rounded = metric.unit().format(value);
        String exact = metric.unit().formatExact(value);
        return new Fact(view.labelOf(metric), rounded, exact.equals(rounded) ? "" : exact, metric.explanation());
    }

    static List<Fact> figuresOf(Tree tree, int node, View view) {
        return tree.metrics().stream()
                .filter(metric -> tree.value(node, metric) != Tree.ABSENT)
                .map(metric -> of(view, metric, tree.value(node, metric)))
                .toList();
    }

    /** A process's figures from the system, and a dash for each that users would look for in vain. */
    static List<Fact> ofSystem(Shown shown, Tree os) {
        var facts = new ArrayList<>(figuresOf(os, Tree.ROOT, View.OS));
        for (Metric metric : List.of(Metric.RESIDENT, Metric.PSS, Metric.PRIVATE, Metric.SHARED)) {
            if (os.total(metric).isEmpty() && !isLeftOutOfSum(shown, metric)) {
                shown.capture()
                        .whyAbsent(metric)
                        .ifPresent(why -> facts.add(new Fact(metric.label(), Unit.BYTES.format(Tree.ABSENT), "", why)));
            }
        }
        return facts;
    }

    /** RSS has no total over processes, though it was captured. */
    private static boolean isLeftOutOfSum(Shown shown, Metric metric) {
        return shown.pid() == ProcessInfo.ALL
                && shown.snapshot().pids().stream()
                        .anyMatch(pid ->
                                shown.snapshot().total(pid, View.OS, metric).isPresent());
    }
}
