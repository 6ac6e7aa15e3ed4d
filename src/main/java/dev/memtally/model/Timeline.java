package dev.memtally.model;

import dev.memtally.model.gpu.GpuLog;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every moment of a capture that can be looked at, as steps in time order. Without a GPU log the steps are the
 * snapshots. With one, each of its events is a step too, which shows the log's state then beside the latest snapshot.
 *
 * <pre>
 * events      e0  e1      e2  e3  e4
 * snapshots           s0              s1
 * steps       0   1   2   3   4   5   6
 * </pre>
 */
public final class Timeline {
    private final List<Snapshot> snapshots;
    private final @Nullable GpuLog log;

    Timeline(List<Snapshot> snapshots, @Nullable GpuLog log) {
        this.snapshots = snapshots;
        this.log = log;
    }

    public int size() {
        return snapshots.size() + (log == null ? 0 : log.eventCount());
    }

    /** Between snapshots this replays part of the log, which takes well under a millisecond. */
    public Snapshot snapshot(int step) {
        int latest = latestSnapshotAt(step);
        if (log == null || (latest >= 0 && stepOfSnapshot(latest) == step)) {
            return snapshots.get(latest);
        }
        Snapshot state = log.snapshotAt(step - latest);
        return latest < 0 ? state : state.filledFrom(snapshots.get(latest).without(View.GPU));
    }

    public Moment moment(int step) {
        int latest = latestSnapshotAt(step);
        boolean isSnapshot = latest >= 0 && stepOfSnapshot(latest) == step;
        return log == null || isSnapshot ? snapshots.get(latest).moment() : log.momentAt(step - latest);
    }

    /** Whether the steps can be laid out by time, rather than only by order. */
    public boolean isTimed() {
        if (size() == 0) {
            return false;
        }
        Moment first = moment(0);
        Moment last = moment(size() - 1);
        return first.isComparableTo(last)
                && first.nanos() < last.nanos()
                && snapshots.stream().allMatch(snapshot -> snapshot.moment().isComparableTo(first));
    }

    /** The last step at or before a time on this timeline's clock; the first step if there is none. */
    public int stepAt(long nanos) {
        return Math.max(0, Bisection.lastWhere(size(), step -> moment(step).nanos() <= nanos));
    }

    /** The step of one of {@link Capture#snapshots}. */
    public int stepOfSnapshot(int index) {
        return index + logPositionOf(index);
    }

    /** The step just after that many events of the GPU log. */
    public int stepOfLogPosition(int position) {
        int earlierSnapshots = 1 + Bisection.lastWhere(snapshots.size(), index -> logPositionOf(index) < position);
        return Math.max(0, position - 1 + earlierSnapshots);
    }

    public int stepOf(Mark mark) {
        return mark.logPosition().isPresent()
                ? stepOfLogPosition(mark.logPosition().getAsInt())
                : stepAt(mark.moment().nanos());
    }

    /** The index in {@link Capture#snapshots} of the last one at or before a step, or -1. */
    public int latestSnapshotAt(int step) {
        return Bisection.lastWhere(snapshots.size(), index -> stepOfSnapshot(index) <= step);
    }

    private int logPositionOf(int index) {
        return log == null ? 0 : snapshots.get(index).logPosition().orElse(log.eventCount());
    }
}
