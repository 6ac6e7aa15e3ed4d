package dev.memtally.analysis.growth;

import dev.memtally.model.Capture;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Sharing;
import dev.memtally.model.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The memory that processes share with a recorder: the buffers through which they hand it the trace. */
public final class RecordingBuffers {
    private final Capture capture;
    private final Map<Integer, List<Sharing.Holder>> holdersByStep = new HashMap<>();

    RecordingBuffers(Capture capture) {
        this.capture = capture;
    }

    /** The nodes through which other processes hold blocks that a recorder holds too. */
    public static List<Sharing.Holder> holders(Capture capture, Snapshot snapshot) {
        Predicate<Sharing.Holder> isRecorder =
                holder -> capture.process(holder.node().pid()).isRecorder();
        if (snapshot.pids().stream().noneMatch(pid -> capture.process(pid).isRecorder())) {
            return List.of();
        }
        return snapshot.sharing().blocks().stream()
                .filter(block -> block.holders().stream().anyMatch(isRecorder))
                .flatMap(block -> block.holders().stream().filter(isRecorder.negate()))
                .toList();
    }

    /** Whether a node would not have grown steadily but for such buffers. */
    boolean explain(Growth growth) {
        NodeRef node = growth.node();
        Optional<Series> series = Series.of(capture, node.pid(), node.view());
        List<Sharing.Holder> holders = holdersByStep.computeIfAbsent(
                growth.lastStep(), step -> holders(capture, capture.timeline().snapshot(step)));
        List<NodePath> buffers = holders.stream()
                .map(Sharing.Holder::node)
                .filter(buffer -> buffer.pid() == node.pid() && buffer.view() == node.view())
                .map(NodeRef::path)
                .distinct()
                .toList();
        if (series.isEmpty() || buffers.stream().anyMatch(node.path()::startsWith)) {
            return series.isPresent();
        }
        Series judged = series.get().atOneDetail();
        List<Track> within = buffers.stream()
                .filter(path -> path.startsWith(node.path()))
                .map(path -> Track.of(judged, path))
                .toList();
        return !within.isEmpty() && Track.of(judged, node.path()).steadyRiseWithout(within) < Trend.MIN_BYTES;
    }
}
