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

    /** Below this, live objects move as much by chance: idle processes showed up to 1.6 MiB. */
    private static final long MIN_NOISY_LEAK_BYTES = 2 << 20;

    private static final NodePath MALLOC = NodePath.of("malloc");

    /** Live objects own their part of it, so its effective size is that of the free lists. */
    private static final NodePath FREE_LISTS = NodePath.of("malloc", "partitions");

    private final Capture capture;
    private final long maxScratchBytes;
    private final Map<Snapshot, List<NodeRef>> buffersBySnapshot = new HashMap<>();

    RecordingCost(Capture capture, long recorderGrowthBytes) {
        this.capture = capture;
        maxScratchBytes = Math.min(MAX_SCRATCH_BYTES, recorderGrowthBytes);
    }

    boolean explains(NodeTrack track) {
        Snapshot last = track.series().snapshot(track.lastKnown());
        return last.pids().stream().anyMatch(this::isRecorder) && (isScratch(track, last) || isInBuffers(track, last));
    }

    /** A process's total holds the costs that were found within it, and may hold scratch besides. */
    boolean explainsTotal(NodeTrack total, long foundWithinBytes) {
        return explains(total) || (foundWithinBytes > 0 && total.steadyRise() <= foundWithinBytes + maxScratchBytes);
    }

    /**
     * A process builds each dump in memory and frees it again, which swells malloc's free lists and the process's
     * totals for the first few dumps. That shows in no one kind of live object, and is less than the trace itself.
     */
    private boolean isScratch(NodeTrack track, Snapshot last) {
        NodeRef node = track.node();
        Optional<Tree> allocators = last.tree(node.pid(), View.ALLOCATORS);
        if (allocators.isEmpty() || track.steadyRise() > maxScratchBytes) {
            return false;
        }
        return switch (node.view()) {
            case OS, MAPPINGS -> true;
            case ALLOCATORS ->
                node.path().isRoot()
                        || node.path().startsWith(FREE_LISTS)
                        || (node.path().equals(MALLOC)
                                && allocators.get().find(FREE_LISTS) != Tree.NONE
                                && !isInLiveObjects(track));
            default -> false;
        };
    }

    /** Live objects may rise unevenly while malloc as a whole rises steadily, as the free lists take up the slack. */
    private static boolean isInLiveObjects(NodeTrack malloc) {
        ViewSeries series = malloc.series();
        long live = malloc.change(series.metric())
                - NodeTrack.of(series, FREE_LISTS).change(series.metric());
        return malloc.steadyRise() >= MIN_NOISY_LEAK_BYTES && live >= GrowingNodes.CARRIED * malloc.steadyRise();
    }

    /** Whether a node would not have grown steadily but for the buffers through which the trace reaches the recorder. */
    private boolean isInBuffers(NodeTrack track, Snapshot last) {
        NodeRef node = track.node();
        List<NodePath> buffers = buffersBySnapshot.computeIfAbsent(last, this::buffers).stream()
                .filter(buffer -> buffer.pid() == node.pid() && buffer.view() == node.view())
                .map(NodeRef::path)
                .toList();
        ViewSeries series = track.series().atOneDetail();
        List<NodeTrack> within = buffers.stream()
                .filter(path -> path.startsWith(node.path()))
                .map(path -> NodeTrack.of(series, path))
                .toList();
        return within.isEmpty()
                ? buffers.stream().anyMatch(node.path()::startsWith)
                : NodeTrack.of(series, node.path()).steadyRiseWithout(within) < Trend.MIN_BYTES;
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
}
