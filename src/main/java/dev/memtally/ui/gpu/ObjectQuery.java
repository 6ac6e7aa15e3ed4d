package dev.memtally.ui.gpu;

import dev.memtally.analysis.gpu.HeldObjects;
import dev.memtally.analysis.gpu.HeldObjects.By;
import dev.memtally.model.NodePath;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.ui.state.Shown;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Which objects are listed: those that the selected process holds at the selected moment, narrowed down.
 *
 * @param bucket the selected node of the GPU view; its root for all types
 */
record ObjectQuery(
        Shown shown, GpuLog log, NodePath bucket, Period period, OptionalInt rangeEndStep, Grouping grouping) {
    /** When the objects were allocated. */
    enum Period {
        ANY_TIME("at any time"),
        SINCE_BASELINE("since the baseline"),
        IN_RANGE("in the dragged range");

        final String label;

        Period(String label) {
            this.label = label;
        }
    }

    enum Grouping {
        CALL_AND_SIZE("call and size"),
        CALL("call"),
        SIZE("size"),
        TYPE("type");

        final String label;

        Grouping(String label) {
            this.label = label;
        }

        Set<By> keys() {
            return switch (this) {
                case CALL_AND_SIZE -> Set.of(By.TYPE, By.CALL, By.SIZE);
                case CALL -> Set.of(By.CALL);
                case SIZE -> Set.of(By.SIZE);
                case TYPE -> Set.of(By.TYPE);
            };
        }
    }

    /** Those that have begun by the selected moment. */
    List<GpuRun> runs() {
        int position = positionOf(shown.step());
        return log.runs().stream()
                .filter(run -> shown.pid() == ProcessInfo.ALL || run.pid() == shown.pid())
                .filter(run -> run.startPosition() < position)
                .toList();
    }

    HeldObjects heldBy(GpuRun run) {
        return new HeldObjects(
                run,
                HeldObjects.between(log, run, from(), to(), positionOf(shown.step())).objects().stream()
                        .filter(object -> object.bucket().startsWith(bucket))
                        .toList());
    }

    List<GpuRun.FailedAllocation> failuresOf(GpuRun run) {
        int from = from();
        int to = to();
        return run.failedAllocations().stream()
                .filter(failure -> failure.position() > from && failure.position() <= to)
                .toList();
    }

    private int from() {
        return period == Period.ANY_TIME ? 0 : positionOf(shown.baselineStep());
    }

    private int to() {
        return positionOf(
                period == Period.IN_RANGE ? Math.min(shown.step(), rangeEndStep.orElse(shown.step())) : shown.step());
    }

    /** Every step that is no snapshot is an event. */
    private int positionOf(int step) {
        return step - shown.capture().timeline().latestSnapshotAt(step);
    }
}
