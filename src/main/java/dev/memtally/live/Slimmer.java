package dev.memtally.live;

import dev.memtally.format.InputException;
import dev.memtally.format.Part;
import dev.memtally.format.Source;
import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Sharing;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps only the figures of large dumps in memory, with names that all dumps share. Most of a browser's dump is its
 * ownership graph and its attributes, which are looked at for one or two dumps at a time, so those are read again from
 * the recording when they are asked for.
 */
final class Slimmer {
    private static final int MIN_NODES = 500;
    private static final int KEPT_WHOLE = 4;

    private final Map<Source, Snapshot> recent = new LinkedHashMap<>(16, 0.75f, true);

    static long nodesIn(Part part) {
        return part.capture().snapshots().stream()
                .flatMap(snapshot -> snapshot.holders().stream().flatMap(pid -> snapshot.trees(pid).values().stream()))
                .mapToLong(Tree::size)
                .sum();
    }

    Part slim(Part part) {
        if (part.capture().snapshots().size() != 1 || nodesIn(part) < MIN_NODES) {
            return part;
        }
        Source file = part.source();
        Snapshot whole = part.capture().snapshots().get(0);
        keep(file, whole);
        Supplier<Snapshot> again = () -> wholeOf(file);
        Snapshot.Builder slim = whole.toBuilder().sharing(new SharingOnDisk(again));
        for (long pid : whole.holders()) {
            whole.trees(pid).forEach((view, tree) -> slim.put(pid, view, slim(tree, pid, view, again)));
        }
        return new Part(
                file,
                part.format(),
                part.capture().toBuilder().snapshots(List.of(slim.build())).build());
    }

    private static Tree slim(Tree tree, long pid, View view, Supplier<Snapshot> whole) {
        int size = tree.size();
        var figures = new TreeBuilder(size);
        for (int node = Tree.ROOT + 1; node < size; node++) {
            figures.append(tree.parent(node), tree.name(node).intern());
        }
        for (Metric metric : tree.metrics()) {
            figures.setAll(
                    metric,
                    IntStream.range(0, size)
                            .mapToLong(node -> tree.value(node, metric))
                            .toArray());
        }
        return figures.build()
                .withLabels(tree.labels())
                .withAttributes(node -> whole.get()
                        .tree(pid, view)
                        .filter(same -> same.size() == size)
                        .map(same -> same.attributes(node))
                        .orElse(List.of()));
    }

    /** Empty once the recording is discarded. */
    private Snapshot wholeOf(Source file) {
        Snapshot whole = kept(file);
        if (whole == null) {
            try {
                whole = Part.read(file).capture().snapshots().get(0);
            } catch (InputException gone) {
                return Snapshot.builder().build();
            }
            keep(file, whole);
        }
        return whole;
    }

    private synchronized @Nullable Snapshot kept(Source file) {
        return recent.get(file);
    }

    private synchronized void keep(Source file, Snapshot whole) {
        recent.put(file, whole);
        if (recent.size() > KEPT_WHOLE) {
            recent.remove(recent.keySet().iterator().next());
        }
    }

    private record SharingOnDisk(Supplier<Snapshot> whole) implements Sharing {
        @Override
        public List<Block> blocks() {
            return whole.get().sharing().blocks();
        }

        @Override
        public List<Ownership> ownerships(NodeRef node) {
            return whole.get().sharing().ownerships(node);
        }
    }
}
