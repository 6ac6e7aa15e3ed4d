package dev.memtally.format.android.graphics;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Sharing;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The DMA-BUFs of one reading, and who holds them. A buffer's inode is its identity in every process. */
final class DmaBuffers {
    private final Readings readings;
    private final Map<Long, TreeBuilder> trees = new HashMap<>();
    private final Map<Long, Map<Metric, Long>> printedTotals = new HashMap<>();
    private final Map<Long, Held> heldByInode = new LinkedHashMap<>();

    DmaBuffers(Readings readings) {
        this.readings = readings;
        readings.report()
                .absent(
                        "This lists DMA-BUFs only, which are mostly outside RSS. Open it together with smaps or "
                                + "dumpsys meminfo of the same moment.",
                        Metric.PRIVATE,
                        Metric.SHARED,
                        Metric.RESIDENT);
    }

    /** Buffers are grouped by exporter and then by name, each of which may be empty or a stand-in for none. */
    static NodePath pathOf(String exporter, String name) {
        return new NodePath(Stream.of(exporter, name)
                .filter(part -> !List.of("", "<none>", "<unknown>").contains(part))
                .toList());
    }

    /** Adds a buffer from a list of all that the device has. */
    void add(NodePath path, long sizeBytes) {
        add(ProcessInfo.ALL, path, Metric.SIZE, sizeBytes);
        add(ProcessInfo.ALL, path, Metric.COUNT, 1);
    }

    /** A process counts a buffer once, however many references it has. */
    void hold(long pid, long inode, NodePath path, long sizeBytes, long shareBytes) {
        Held buffer = heldByInode.get(inode);
        if (buffer == null) {
            buffer = new Held(path, sizeBytes, new LinkedHashMap<>());
            heldByInode.put(inode, buffer);
            add(ProcessInfo.ALL, path, Metric.SIZE, sizeBytes);
        }
        var holder = new Sharing.Holder(new NodeRef(pid, View.DMABUF, path), shareBytes);
        if (buffer.holders.putIfAbsent(pid, holder) == null) {
            add(pid, path, Metric.SIZE, sizeBytes);
            add(pid, path, Metric.PSS, shareBytes);
            add(pid, path, Metric.COUNT, 1);
        }
    }

    /** Adds, among buffers that are held, one that only a driver has. */
    void addUnheld(long sizeBytes) {
        add(ProcessInfo.ALL, NodePath.ROOT, Metric.SIZE, sizeBytes);
    }

    boolean hasHolder(long pid) {
        return trees.containsKey(pid);
    }

    /** A printed total may be above its rows: it is rounded once, and has what only drivers hold. */
    void total(long pid, Metric metric, long printed) {
        if (printed != Tree.ABSENT) {
            trees.computeIfAbsent(pid, unused -> new TreeBuilder());
            printedTotals
                    .computeIfAbsent(pid, unused -> new EnumMap<>(Metric.class))
                    .put(metric, printed);
        }
    }

    /** Ends the reading's snapshot. */
    void publish() {
        trees.forEach((pid, tree) -> {
            tree.rollUp();
            printedTotals.getOrDefault(pid, Map.of()).forEach((metric, printed) -> raiseRoot(tree, metric, printed));
            readings.put(pid, View.DMABUF, tree.build());
        });
        List<Sharing.Block> blocks = heldByInode.entrySet().stream()
                .filter(entry -> entry.getValue().holders.size() > 1)
                .map(entry -> entry.getValue().toBlock(entry.getKey()))
                .toList();
        readings.current().sharing(() -> blocks);
        readings.next();
    }

    private void raiseRoot(TreeBuilder tree, Metric metric, long printed) {
        long listed = Math.max(tree.value(Tree.ROOT, metric), 0);
        if (listed > printed) {
            readings.report().warn("The DMA-BUFs add up to more than the printed total; their sum is used.");
        } else if (listed < printed && metric == Metric.COUNT) {
            readings.lost("The total counts more DMA-BUFs than are listed.");
        }
        tree.set(Tree.ROOT, metric, Math.max(listed, printed));
    }

    private void add(long pid, NodePath path, Metric metric, long value) {
        TreeBuilder tree = trees.computeIfAbsent(pid, unused -> new TreeBuilder());
        tree.add(tree.node(path), metric, value);
    }

    private record Held(NodePath path, long sizeBytes, Map<Long, Sharing.Holder> holders) {
        Sharing.Block toBlock(long inode) {
            String name = path.isRoot() ? "DMA-BUF" : path.name();
            return new Sharing.Block(name + " (inode " + inode + ")", sizeBytes, List.copyOf(holders.values()));
        }
    }
}
