package dev.memtally.ui.chart;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Moment;
import dev.memtally.model.NodePath;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Small captures of one renderer, with figures that are easy to work out by hand. */
public final class TinyCaptures {
    public static final long PID = 7;
    public static final long MIB = 1 << 20;

    private TinyCaptures() {}

    /** A snapshot each second. {@code v8/heap} starts at 10 MiB and gains 1 MiB each time, beside 2 and 4 MiB. */
    public static Capture growing(int snapshots) {
        return named("growing")
                .snapshots(IntStream.range(0, snapshots)
                        .mapToObj(second -> allocators(Map.of("v8/heap", 10 + second, "v8/code", 2, "malloc/heap", 4))
                                .at(Moment.sinceBoot(second * Moment.NANOS_PER_SECOND))
                                .build())
                        .toList())
                .build();
    }

    public static Capture.Builder named(String name) {
        return Capture.builder("Test capture").name(name).process(ProcessInfo.named(PID, "Renderer"));
    }

    public static Snapshot.Builder allocators(Map<String, Integer> mebibytesByPath) {
        var tree = new TreeBuilder();
        new TreeMap<>(mebibytesByPath)
                .forEach((path, size) -> tree.set(tree.node(NodePath.parse(path)), Metric.EFFECTIVE_SIZE, size * MIB));
        return Snapshot.builder().put(PID, View.ALLOCATORS, tree.rollUp().build());
    }

    public static Tree resident(long mebibytes) {
        return new TreeBuilder()
                .set(Tree.ROOT, Metric.RESIDENT, mebibytes * MIB)
                .build();
    }
}
