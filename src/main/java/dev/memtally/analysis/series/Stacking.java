package dev.memtally.analysis.series;

import dev.memtally.analysis.Measure;
import dev.memtally.analysis.Samples;
import dev.memtally.analysis.Usage;
import dev.memtally.analysis.Views;
import dev.memtally.analysis.gpu.GpuTypes;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;

/** A way of cutting memory into layers. One measure serves a whole series, so that no line joins unlike figures. */
public enum Stacking {
    PROCESS("By process"),
    /** The top-level nodes of one view. */
    CATEGORY("By category"),
    GPU_TYPE("By GPU type");

    private final String label;

    Stacking(String label) {
        this.label = label;
    }

    /** Those worth offering for a capture, the most telling first. */
    public static List<Stacking> choices(Capture capture) {
        if (capture.views().contains(View.GPU)) {
            return capture.views().size() == 1 ? List.of(GPU_TYPE, PROCESS) : List.of(GPU_TYPE, PROCESS, CATEGORY);
        }
        return capture.processes().size() > 1 ? List.of(PROCESS, CATEGORY) : List.of(CATEGORY, PROCESS);
    }

    public String label() {
        return label;
    }

    /**
     * Empty if the samples have no figures that add up this way.
     *
     * @param pid whose categories or GPU types; perhaps {@link ProcessInfo#ALL}
     * @param view whose top-level nodes are the categories
     * @param maxLayers the layer for the rest included
     */
    public Optional<Series> series(Capture capture, Samples samples, long pid, View view, int maxLayers) {
        Optional<Recipe> recipe = switch (this) {
            case PROCESS ->
                byProcess(capture, samples.snapshots())
                        .or(() -> pid == ProcessInfo.ALL ? total(samples.snapshots()) : Optional.empty());
            case CATEGORY ->
                view == View.GPU ? Optional.of(byGpuType(pid)) : byCategory(samples.snapshots(), pid, view);
            case GPU_TYPE -> Optional.of(byGpuType(pid));
        };
        return recipe.map(how -> new Series(
                        how.title,
                        samples,
                        Stacker.layers(samples, how.cut, how.nameOf, maxLayers),
                        capture.gpuLog().isPresent()))
                .filter(series -> !series.layers().isEmpty());
    }

    private record Recipe(String title, Stacker.Cut cut, Function<NodeRef, String> nameOf) {}

    private static Optional<Recipe> byProcess(Capture capture, List<Snapshot> snapshots) {
        Function<NodeRef, String> nameOf = node -> node.path().isRoot()
                ? capture.process(node.pid()).titleWithPid()
                : node.path().name();
        Optional<Measure> measure = Measure.summable(snapshots);
        if (measure.isEmpty() && capture.gpuLog().isPresent()) {
            return Optional.of(new Recipe("GPU memory by process", new GpuCuts(capture)::byProcess, nameOf));
        }
        return measure.or(() -> measureOfOnlyProcess(capture, snapshots))
                .map(by -> new Recipe(
                        by.label() + " by process",
                        (snapshot, part) -> snapshot.pids()
                                .forEach(pid -> part.accept(
                                        new NodeRef(pid, by.view(), NodePath.ROOT),
                                        by.of(snapshot, pid).orElse(Tree.ABSENT))),
                        nameOf));
    }

    /** Processes that overlap cannot be stacked, but the input may have a total of its own. */
    private static Optional<Recipe> total(List<Snapshot> snapshots) {
        return snapshots.stream()
                .flatMap(snapshot -> Usage.ofAll(snapshot).stream())
                .map(Usage::measure)
                .findFirst()
                .map(by -> new Recipe(
                        by.label() + " in total",
                        (snapshot, part) -> part.accept(
                                new NodeRef(ProcessInfo.ALL, by.view(), NodePath.ROOT),
                                by.of(snapshot, ProcessInfo.ALL).orElse(Tree.ABSENT)),
                        node -> "All processes"));
    }

    /** With one process nothing is added, so any measure will do. */
    private static Optional<Measure> measureOfOnlyProcess(Capture capture, List<Snapshot> snapshots) {
        return snapshots.stream()
                .filter(snapshot -> capture.processes().size() == 1)
                .flatMap(snapshot -> Usage.ofProcesses(snapshot).stream())
                .map(Usage::measure)
                .findFirst();
    }

    private static Recipe byGpuType(long pid) {
        return new Recipe(
                "GPU memory by object type",
                (snapshot, part) -> GpuCuts.byType(snapshot, pid, part),
                node -> GpuTypes.nameOf(node.path()));
    }

    private static Optional<Recipe> byCategory(List<Snapshot> snapshots, long pid, View view) {
        boolean isSum = snapshots.stream()
                .anyMatch(snapshot -> Views.partsOf(snapshot, pid, view).size() > 1);
        return snapshots.stream()
                .flatMap(snapshot -> treesOf(snapshot, pid, view).stream())
                .filter(tree -> tree.size() > 1)
                .flatMap(tree -> stackableMetric(tree, view, isSum).stream())
                .findFirst()
                .map(metric -> new Recipe(
                        view.label() + " (" + view.labelOf(metric) + ") by category",
                        (snapshot, part) -> treesOf(snapshot, pid, view)
                                .forEach(
                                        tree -> cutTopLevel(tree, metric, new NodeRef(pid, view, NodePath.ROOT), part)),
                        node -> node.path().name()));
    }

    private static Optional<Metric> stackableMetric(Tree tree, View view, boolean isSum) {
        return Stream.concat(Stream.of(view.mainMetric(tree)), tree.metrics().stream())
                .filter(metric -> metric != Metric.COUNT && view.addsUp(metric))
                .filter(metric -> !isSum || view.addsAcrossProcesses(metric))
                .findFirst();
    }

    private static List<Tree> treesOf(Snapshot snapshot, long pid, View view) {
        return Views.partsOf(snapshot, pid, view).stream()
                .flatMap(part -> snapshot.tree(part, view).stream())
                .toList();
    }

    private static void cutTopLevel(Tree tree, Metric metric, NodeRef root, ObjLongConsumer<NodeRef> part) {
        long remainder = tree.valueOrZero(Tree.ROOT, metric);
        for (int node : tree.children(Tree.ROOT)) {
            part.accept(new NodeRef(root.pid(), root.view(), NodePath.of(tree.label(node))), tree.value(node, metric));
            remainder -= tree.valueOrZero(node, metric);
        }
        // Up to a byte a child comes from rounding.
        if (remainder > tree.childCount(Tree.ROOT)) {
            part.accept(
                    new NodeRef(root.pid(), root.view(), NodePath.of(root.view().remainderName())), remainder);
        }
    }
}
