package dev.memtally.analysis.series;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuRun;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;

/**
 * Cuts of GPU memory. Processes' totals do not add up: each shows its imports in full, and one that has ended keeps
 * its final state. What running processes allocated does add up, and the rest of the whole is imports, counted once.
 */
final class GpuCuts {
    private static final NodePath ALLOCATED = NodePath.of("allocated");
    private static final NodePath IMPORTED = NodePath.of("imported");

    private final Map<Long, List<GpuRun>> runsByPid;

    GpuCuts(Capture capture) {
        runsByPid = capture.gpuLog().map(GpuLog::runs).orElse(List.of()).stream()
                .collect(Collectors.groupingBy(GpuRun::pid));
    }

    /** {@code Device Memory}, {@code Device Memory (imported)}. */
    static String nameOf(NodeRef node) {
        return node.path().name() + (node.path().parent().equals(IMPORTED) ? " (imported)" : "");
    }

    void byProcess(Snapshot snapshot, ObjLongConsumer<NodeRef> part) {
        for (long pid : runningPids(snapshot)) {
            part.accept(new NodeRef(pid, View.GPU, NodePath.ROOT), allocatedBytes(snapshot, pid));
        }
        addImportsOnce(snapshot, part);
    }

    void byType(Snapshot snapshot, long pid, ObjLongConsumer<NodeRef> part) {
        if (pid != ProcessInfo.ALL) {
            addTypes(snapshot, pid, ALLOCATED, pid, part);
            addTypes(snapshot, pid, IMPORTED, pid, part);
            return;
        }
        runningPids(snapshot).forEach(each -> addTypes(snapshot, each, ALLOCATED, pid, part));
        addImportsOnce(snapshot, part);
    }

    private static void addTypes(
            Snapshot snapshot, long pid, NodePath kind, long shownPid, ObjLongConsumer<NodeRef> part) {
        snapshot.tree(pid, View.GPU)
                .filter(tree -> tree.find(kind) != Tree.NONE)
                .ifPresent(tree -> {
                    for (int type : tree.children(tree.find(kind))) {
                        part.accept(
                                new NodeRef(shownPid, View.GPU, kind.child(tree.name(type))),
                                tree.value(type, Metric.SIZE));
                    }
                });
    }

    private void addImportsOnce(Snapshot snapshot, ObjLongConsumer<NodeRef> part) {
        long allocated = runningPids(snapshot).stream()
                .mapToLong(pid -> allocatedBytes(snapshot, pid))
                .sum();
        snapshot.total(ProcessInfo.ALL, View.GPU, Metric.SIZE)
                .ifPresent(whole -> part.accept(new NodeRef(ProcessInfo.ALL, View.GPU, IMPORTED), whole - allocated));
    }

    private static long allocatedBytes(Snapshot snapshot, long pid) {
        return Math.max(0, snapshot.value(new NodeRef(pid, View.GPU, ALLOCATED), Metric.SIZE));
    }

    private List<Long> runningPids(Snapshot snapshot) {
        int position = snapshot.logPosition().orElse(Integer.MAX_VALUE);
        return snapshot.pids().stream()
                .filter(pid -> snapshot.tree(pid, View.GPU).isPresent())
                .filter(pid -> runsByPid.getOrDefault(pid, List.of()).stream()
                        .anyMatch(run ->
                                run.startPosition() <= position && (!run.ended() || position < run.endPosition())))
                .toList();
    }
}
