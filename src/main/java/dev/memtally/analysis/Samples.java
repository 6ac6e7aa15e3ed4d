package dev.memtally.analysis;

import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Timeline;
import java.util.List;
import java.util.stream.IntStream;

/** A timeline reduced to as many steps as a chart can show, evenly spread in time, or in order if there is no time. */
public final class Samples {
    private final int[] steps;
    private final List<Snapshot> snapshots;

    private Samples(Timeline timeline, int[] steps) {
        this.steps = steps;
        this.snapshots = IntStream.of(steps).mapToObj(timeline::snapshot).toList();
    }

    public static Samples of(Timeline timeline, int maxCount) {
        return of(timeline, 0, timeline.size() - 1, maxCount);
    }

    /** Both ends are included. */
    public static Samples of(Timeline timeline, int firstStep, int lastStep, int maxCount) {
        return new Samples(
                timeline,
                spread(timeline, firstStep, lastStep, maxCount, timeline.isTimed())
                        .toArray());
    }

    /** Spread both in time and in order, since a busy moment of a long, idle log falls between any spread in time. */
    public static Samples withBusyMoments(
            Timeline timeline, int firstStep, int lastStep, int countInTime, int countInOrder) {
        IntStream inTime = spread(timeline, firstStep, lastStep, countInTime, timeline.isTimed());
        IntStream inOrder = spread(timeline, firstStep, lastStep, countInOrder, false);
        return new Samples(
                timeline, IntStream.concat(inTime, inOrder).sorted().distinct().toArray());
    }

    private static IntStream spread(Timeline timeline, int firstStep, int lastStep, int maxCount, boolean isInTime) {
        if (lastStep - firstStep < maxCount) {
            return IntStream.rangeClosed(firstStep, lastStep);
        }
        long start = timeline.moment(firstStep).nanos();
        double duration = isInTime ? (double) (timeline.moment(lastStep).nanos() - start) : 0;
        IntStream inner = IntStream.range(1, maxCount - 1).map(index -> {
            double fraction = (double) index / (maxCount - 1);
            return duration > 0
                    ? Math.max(firstStep, Math.min(lastStep, timeline.stepAt(start + (long) (duration * fraction))))
                    : firstStep + (int) ((lastStep - firstStep) * fraction);
        });
        return IntStream.concat(inner, IntStream.of(firstStep, lastStep))
                .sorted()
                .distinct();
    }

    public int size() {
        return steps.length;
    }

    /** The timeline's step that a sample was taken at. */
    public int step(int sample) {
        return steps[sample];
    }

    public List<Snapshot> snapshots() {
        return snapshots;
    }

    /** A node's figure at each sample; {@link dev.memtally.model.Tree#ABSENT} where it has none. */
    public long[] values(NodeRef node, Metric metric) {
        return snapshots.stream()
                .mapToLong(snapshot -> Views.value(snapshot, node, metric))
                .toArray();
    }
}
