package dev.memtally.report.export;

import dev.memtally.analysis.Gauge;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.report.Overview;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** Every figure of a capture as a row, for the TSV, CSV and JSON exports alike. */
final class Rows {
    static final List<String> COLUMNS =
            List.of("snapshot", "time", "pid", "process", "view", "path", "metric", "value");

    private static final String ROOT_PATH = NodePath.ROOT.toString();

    /** The cells that all rows of one tree share. */
    record Group(int snapshot, String time, long pid, String process, String view) {}

    interface Sink {
        /** Gives what takes the rows of that group, until the next call. */
        RowWriter startGroup(Group group) throws IOException;
    }

    interface RowWriter {
        void write(String path, String metric, long value) throws IOException;
    }

    private final Capture capture;
    private final Scope scope;
    private final Sink sink;

    private Rows(Capture capture, Scope scope, Sink sink) {
        this.capture = capture;
        this.scope = scope;
        this.sink = sink;
    }

    static void write(Capture capture, Scope scope, Sink sink) throws IOException {
        var rows = new Rows(capture, scope, sink);
        for (int index : scope.snapshotsOf(capture)) {
            var pids = new TreeSet<>(capture.snapshots().get(index).holders());
            pids.add(ProcessInfo.ALL);
            for (long pid : pids) {
                if (scope.includes(pid)) {
                    rows.writeProcess(index, pid);
                }
            }
        }
    }

    private void writeProcess(int index, long pid) throws IOException {
        Snapshot snapshot = capture.snapshots().get(index);
        for (Map.Entry<View, Tree> entry : snapshot.trees(pid).entrySet()) {
            if (scope.includes(entry.getKey())) {
                writeTree(
                        entry.getValue(), startGroup(index, pid, entry.getKey().id()));
            }
        }
        Optional<Gauge.Reading> gauge =
                scope.includesAttribution() ? Overview.ownGauge(capture, snapshot, pid) : Optional.empty();
        if (gauge.isPresent()) {
            Gauge.Reading reading = gauge.get();
            RowWriter rows = startGroup(index, pid, Scope.ATTRIBUTION);
            rows.write(ROOT_PATH, "attributed", reading.attributed().bytes());
            rows.write(ROOT_PATH, "resident", reading.basisBytes());
        }
    }

    private RowWriter startGroup(int index, long pid, String view) throws IOException {
        String time = capture.snapshots().get(index).moment().toString();
        return sink.startGroup(new Group(index, time, pid, capture.process(pid).name(), view));
    }

    private static void writeTree(Tree tree, RowWriter rows) throws IOException {
        PathWalk.walk(tree, '/', node -> NodePath.escape(tree.name(node)), (node, path) -> {
            for (Metric metric : tree.metrics()) {
                long value = tree.value(node, metric);
                if (value != Tree.ABSENT) {
                    rows.write(node == Tree.ROOT ? ROOT_PATH : path, metric.id(), value);
                }
            }
        });
    }
}
