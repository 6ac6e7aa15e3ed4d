package dev.memtally.testing;

import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Metric;
import dev.memtally.model.Moment;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;

/** Builds a small capture from sizes in MiB, with a snapshot every two seconds. */
public final class Sketch {
    public static final long MIB = 1 << 20;

    private final Capture.Builder capture = Capture.builder("Sketch");

    /** The leaves as {@code v8/heap=4}, in MiB. Every metric given gets the same figures. */
    public static Tree tree(List<Metric> metrics, String... leaves) {
        var tree = new TreeBuilder();
        for (String leaf : leaves) {
            int sign = leaf.lastIndexOf('=');
            int node = tree.node(NodePath.parse(leaf.substring(0, sign)));
            metrics.forEach(metric ->
                    tree.add(node, metric, Math.round(Double.parseDouble(leaf.substring(sign + 1)) * MIB)));
        }
        return tree.rollUp().build();
    }

    public static Tree tree(Metric metric, String... leaves) {
        return tree(List.of(metric), leaves);
    }

    public static Tree allocators(String... leaves) {
        return tree(List.of(Metric.SIZE, Metric.EFFECTIVE_SIZE), leaves);
    }

    /** A snapshot that has one process's allocators. */
    public static Snapshot.Builder dump(long pid, String... leaves) {
        return Snapshot.builder().put(pid, View.ALLOCATORS, allocators(leaves));
    }

    public static NodeRef node(long pid, View view, String path) {
        return new NodeRef(pid, view, NodePath.parse(path));
    }

    public Sketch process(long pid, String name, String... labels) {
        capture.process(new ProcessInfo(pid, name, List.of(labels), false));
        return this;
    }

    public Sketch recorder(long pid) {
        capture.process(new ProcessInfo(pid, "Tracing", List.of(), true));
        return this;
    }

    public Sketch lost(String message) {
        capture.diagnostics(List.of(new Diagnostic(Diagnostic.Severity.DATA_LOSS, message)));
        return this;
    }

    public Capture of(Snapshot.Builder... snapshots) {
        return series(snapshots.length, at -> snapshots[at]);
    }

    public Capture series(int length, IntFunction<Snapshot.Builder> snapshot) {
        for (int at = 0; at < length; at++) {
            capture.snapshot(snapshot.apply(at)
                    .at(Moment.sinceBoot(Duration.ofSeconds(2L * at).toNanos()))
                    .build());
        }
        return capture.build();
    }
}
