package dev.memtally.analysis.diff;

import dev.memtally.analysis.Comparisons;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** One of the two moments that are compared. */
public record Side(Capture capture, Snapshot snapshot) {
    /** A capture's last whole snapshot; an empty one if it has none. */
    public static Side lastOf(Capture capture) {
        OptionalInt index = Comparisons.lastWholeSnapshot(capture);
        return new Side(
                capture,
                index.isPresent()
                        ? capture.snapshots().get(index.getAsInt())
                        : Snapshot.builder().build());
    }

    List<ProcessInfo> processes() {
        return snapshot.pids().stream().map(capture::process).toList();
    }

    Optional<Tree> tree(Optional<ProcessInfo> process, View view) {
        return process.flatMap(known -> snapshot.tree(known.pid(), view));
    }
}
