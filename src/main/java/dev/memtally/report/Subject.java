package dev.memtally.report;

import dev.memtally.analysis.Comparisons;
import dev.memtally.analysis.Views;
import dev.memtally.analysis.series.TimeAxis;
import dev.memtally.model.Capture;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Timeline;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What an output is about: a process, or all of them, at a step of a capture's {@link Timeline}. */
public record Subject(Capture capture, int step, long pid) {
    /** At the last snapshot that passes a test. A partial one is taken only if no whole one passes. */
    public static Optional<Subject> last(Capture capture, long pid, Predicate<Snapshot> test) {
        return Comparisons.lastWholeSnapshot(capture, test).stream()
                .mapToObj(index -> new Subject(capture, capture.timeline().stepOfSnapshot(index), pid))
                .findFirst();
    }

    public Snapshot snapshot() {
        return capture.timeline().snapshot(step);
    }

    /** Its place among the capture's snapshots; empty if it is an event of a GPU log. */
    public Optional<Integer> snapshotIndex() {
        int index = capture.timeline().latestSnapshotAt(step);
        return index >= 0 && capture.timeline().stepOfSnapshot(index) == step ? Optional.of(index) : Optional.empty();
    }

    public String title() {
        return capture.process(pid).titleWithPid();
    }

    /** As {@link #title}, but the one process's where no other has that view. */
    public String holderOf(View view) {
        List<Long> holders = Views.partsOf(snapshot(), pid, view);
        return holders.size() == 1 ? capture.process(holders.get(0)).titleWithPid() : title();
    }

    /** {@code last of 8 snapshots at 14 s}. */
    public String when() {
        Timeline timeline = capture.timeline();
        if (capture.gpuLog().isPresent() && capture.snapshots().size() == 1 && step == timeline.size() - 1) {
            return "end of the log";
        }
        if (snapshotIndex().isEmpty()) {
            return new TimeAxis(capture).describe(step);
        }
        return placeOf(snapshotIndex().get(), capture.snapshots().size())
                + (timeline.isTimed() ? " at " + new TimeAxis(capture).describe(step) : "")
                + (snapshot().isPartial() ? " (partial)" : "");
    }

    /** People count from 1, as the window does, but exports and {@code --snapshot} from 0. So a number comes as both. */
    private static String placeOf(int index, int count) {
        if (count == 1) {
            return "the only snapshot";
        }
        if (index == 0 || index == count - 1) {
            return (index == 0 ? "first of " : "last of ") + Unit.countOf(count, "snapshot");
        }
        return "snapshot " + Unit.COUNT.format(index + 1L) + " of " + Unit.COUNT.format(count) + " (index " + index
                + ")";
    }
}
