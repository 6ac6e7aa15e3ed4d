package dev.memtally.analysis.growth;

import dev.memtally.model.Capture;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Sharing;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells the growth that being recorded causes from a leak. */
final class RecordingCost {
    /** The most that dumping is taken to add to a process. Idle ones showed up to 5.5 MiB over a few detailed dumps. */
    private static final long MAX_SCRATCH_BYTES = 8 << 20;

    private final Capture capture;
    private final long recorderGrowthBytes;
    private final Map<Integer, List<NodeRef>> buffersByStep = new HashMap<>();

    RecordingCost(Capture capture, long recorderGrowthBytes) {
        this.capture = capture;
        this.recorderGrowthBytes = recorderGrowthBytes;
    }

    boolean explains(Growth growth) {
        Snapshot last = capture.timeline().snapshot(growth.lastStep());
        return last.pids().stream().anyMatch(this::isRecorder)
                && (isScratch(growth, last) || isInBuffers(growth, last));
    }

    /**
     * A process builds each dump in memory and frees it again, which swells malloc's free lists and the process's
     * totals for the first few dumps. That shows in no one kind of live object, and is less than the trace itself.
     */
    private boolean isScratch(Growth growth, Snapshot last) {
        NodeRef node = growth.node();
        Optional<Tree> allocators = last.tree(node.pid(), View.ALLOCATORS);
        if (allocators.isEmpty() || growth.bytes() > Math.min(MAX_SCRATCH_BYTES, recorderGrowthBytes)) {
            return false;
        }
        return switch (node.view()) {
            case OS, MAPPINGS -> true;
            case ALLOCATORS ->
                node.path().startsWith(NodePath.of("malloc", "partitions"))
                        || (NodePath.of("malloc").startsWith(node.path())
                                && hasChildren(allocators.get(), node.path()));
            default -> false;
        };
    }

    /** Whether a node would not have grown steadily but for the buffers through which the trace reaches the recorder. */
    private boolean isInBuffers(Growth growth, Snapshot last) {
        NodeRef node = growth.node();
        List<NodePath> buffers = buffersByStep.computeIfAbsent(growth.lastStep(), step -> buffers(last)).stream()
                .filter(buffer -> buffer.pid() == node.pid() && buffer.view() == node.view())
                .map(NodeRef::path)
                .toList();
        List<NodePath> within =
                buffers.stream().filter(path -> path.startsWith(node.path())).toList();
        if (within.isEmpty()) {
            return buffers.stream().anyMatch(node.path()::startsWith);
        }
        Series series =
                Series.of(capture, node.pid(), node.view()).orElseThrow().atOneDetail();
        List<Track> parts = within.stream().map(path -> Track.of(series, path)).toList();
        return Track.of(series, node.path()).steadyRiseWithout(parts) < Trend.MIN_BYTES;
    }

    private List<NodeRef> buffers(Snapshot snapshot) {
        return snapshot.sharing().blocks().stream()
                .filter(block -> block.holders().stream()
                        .anyMatch(holder -> isRecorder(holder.node().pid())))
                .flatMap(block -> block.holders().stream().map(Sharing.Holder::node))
                .distinct()
                .toList();
    }

    private boolean isRecorder(long pid) {
        return capture.process(pid).isRecorder();
    }

    private static boolean hasChildren(Tree tree, NodePath path) {
        int node = tree.find(path);
        return node != Tree.NONE && tree.childCount(node) > 0;
    }
}
