package dev.memtally.analysis.series;

import dev.memtally.analysis.gpu.GpuTypes;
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
    private final Map<Long, List<GpuRun>> runsByPid;

    GpuCuts(Capture capture) {
        runsByPid = capture.gpuLog().map(GpuLog::runs).orElse(List.of()).stream()
                .collect(Collectors.groupingBy(GpuRun::pid));
    }

    void byProcess(Snapshot snapshot, ObjLongConsumer<NodeRef> part) {
        for (long pid : runningPids(snapshot)) {
            part.accept(new NodeRef(pid, View.GPU, NodePath.ROOT), allocatedBytes(snapshot, pid));
        }
        var imports = new NodeRef(ProcessInfo.ALL, View.GPU, GpuTypes.IMPORTED);
        part.accept(imports, snapshot.value(imports, Metric.SIZE));
    }

    static void byType(Snapshot snapshot, long pid, ObjLongConsumer<NodeRef> part) {
        snapshot.tree(pid, View.GPU).ifPresent(tree -> {
            for (int kind : tree.children(Tree.ROOT)) {
                for (int type : tree.children(kind)) {
                    part.accept(new NodeRef(pid, View.GPU, tree.path(type)), tree.value(type, Metric.SIZE));
                }
            }
        });
    }

    private static long allocatedBytes(Snapshot snapshot, long pid) {
        return Math.max(0, snapshot.value(new NodeRef(pid, View.GPU, GpuTypes.ALLOCATED), Metric.SIZE));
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
