package dev.memtally.ui.state;

import dev.memtally.analysis.Trees;
import dev.memtally.analysis.Views;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Timeline;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Works out what a selection shows. It keeps the last few trees, as the baseline's is asked for at every step. */
final class ShownLoader {
    private static final Snapshot NO_SNAPSHOT = Snapshot.builder().build();
    private static final int KEPT_TREES = 6;

    private record TreeKey(Snapshot snapshot, long pid, View view, boolean isBottomUp) {}

    private final Map<TreeKey, Optional<Tree>> recent = new LinkedHashMap<>(16, 0.75f, true);

    /** Stands in until the first result comes. */
    static Shown nothing(Capture capture, Selection at) {
        return new Shown(
                capture,
                at.step(),
                at.step(),
                at.pid(),
                at.view(),
                false,
                NO_SNAPSHOT,
                NO_SNAPSHOT,
                Optional.empty(),
                Optional.empty(),
                Metric.SIZE);
    }

    synchronized Shown load(Capture capture, Selection at, int baselineStep) {
        Timeline timeline = capture.timeline();
        if (timeline.size() == 0) {
            return nothing(capture, at);
        }
        boolean hasBaseline = baselineStep != at.step();
        Snapshot snapshot = timeline.snapshot(at.step());
        Snapshot baseline = hasBaseline ? timeline.snapshot(baselineStep) : snapshot;
        Optional<Tree> tree = treeOf(capture, snapshot, at);
        Metric metric = tree.map(shown -> at.metric().filter(shown::has).orElse(usualMetric(at.view(), shown)))
                .orElse(Metric.SIZE);
        return new Shown(
                capture,
                at.step(),
                baselineStep,
                at.pid(),
                at.view(),
                at.isBottomUp(),
                snapshot,
                baseline,
                tree,
                hasBaseline ? treeOf(capture, baseline, at) : Optional.empty(),
                metric);
    }

    /** The owners of a shared segment are charged for it, which leaves nearly all an effective size of nothing. */
    private static Metric usualMetric(View view, Tree tree) {
        return view == View.GLOBAL && tree.has(Metric.SIZE) ? Metric.SIZE : view.mainMetric(tree);
    }

    private Optional<Tree> treeOf(Capture capture, Snapshot snapshot, Selection at) {
        Optional<Tree> tree = recent.computeIfAbsent(
                new TreeKey(snapshot, at.pid(), at.view(), at.isBottomUp()),
                key -> Views.tree(capture, snapshot, at.pid(), at.view())
                        .map(topDown -> at.isBottomUp() ? Trees.invert(topDown, at.view()) : topDown));
        if (recent.size() > KEPT_TREES) {
            recent.remove(recent.keySet().iterator().next());
        }
        return tree;
    }
}
