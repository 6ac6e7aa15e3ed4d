package dev.memtally.model.gpu;

import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Sharing;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The running processes taken together: their sum, and the buffers that make it less than the sum of their sizes. */
final class WholeCapture {
    private WholeCapture() {}

    /** It has no peaks, as those of different runs come at different moments. */
    static Tree tree(List<Totals> running) {
        var tree = new TreeBuilder(16).set(Tree.ROOT, Metric.SIZE, 0);
        boolean allCountObjects = true;
        for (Totals totals : running) {
            allCountObjects &= totals.countsObjects();
        }
        for (Totals totals : running) {
            totals.addBucketsTo(tree, allCountObjects);
        }
        return tree.rollUp().build();
    }

    /** Each buffer that one process imports and another holds too. Its allocator is charged, or else its first importer. */
    static List<Sharing.Block> sharedBlocks(GpuLog log, List<GpuRun> running, int position) {
        if (running.size() < 2) {
            return List.of();
        }
        var held = new ArrayList<Held>();
        for (GpuRun run : running) {
            log.heldAt(run, position).forEach(object -> held.add(new Held(run.pid(), object)));
        }
        held.sort(Comparator.comparingInt(each -> each.object.position()));
        Map<Buffer, List<Held>> holders = new LinkedHashMap<>();
        held.stream()
                .filter(Held::isImport)
                .forEach(each -> holders.computeIfAbsent(each.buffer(), unused -> new ArrayList<>())
                        .add(each));
        for (Held each : held) {
            List<Held> others = holders.get(each.buffer());
            // Two allocations are never one buffer.
            if (others != null && !each.isImport() && others.get(0).isImport()) {
                others.add(0, each);
            }
        }
        return holders.values().stream()
                .filter(all -> all.size() > 1)
                .map(WholeCapture::block)
                .toList();
    }

    private static Sharing.Block block(List<Held> chargedFirst) {
        GpuObject object = chargedFirst.get(0).object;
        var holders = new ArrayList<Sharing.Holder>();
        for (Held each : chargedFirst) {
            var node = new NodeRef(each.pid, View.GPU, each.object.bucket());
            holders.add(new Sharing.Holder(node, holders.isEmpty() ? object.sizeBytes() : 0));
        }
        return new Sharing.Block(object.bucket().name() + " " + object.hexId(), object.sizeBytes(), holders);
    }

    private record Buffer(long id, long sizeBytes) {}

    private record Held(long pid, GpuObject object) {
        Buffer buffer() {
            return new Buffer(object.id(), object.sizeBytes());
        }

        boolean isImport() {
            return object.bucket().names().get(0).equals(Acquired.IMPORTED.nodeName());
        }
    }
}
