package dev.memtally.analysis.gpu;

import dev.memtally.model.Bisection;
import dev.memtally.model.Metric;
import dev.memtally.model.Moment;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.model.gpu.GpuRun.FrameSizes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The sizes of a run's buckets at equal steps of time, for a run that has neither stats blocks nor traced swaps. */
record TimeSlices(Map<NodePath, FrameSizes> sizes, double secondsEach) {
    private static final int SLICES = 100;

    /** Any app grows while it starts, so a shorter run says nothing. */
    private static final int MIN_SECONDS = 20;

    static Optional<TimeSlices> of(GpuLog log, GpuRun run) {
        Moment start = log.momentAt(run.startPosition() + 1);
        Moment end = log.momentAt(run.endPosition());
        if (end.secondsSince(start) < MIN_SECONDS) {
            return Optional.empty();
        }
        long nanosEach = (end.nanos() - start.nanos()) / SLICES;
        List<Tree> trees = IntStream.rangeClosed(1, SLICES)
                .mapToObj(slice -> log.treeAt(run, positionAt(log, start.nanos() + slice * nanosEach)))
                .toList();
        var sizes = new LinkedHashMap<NodePath, FrameSizes>();
        run.sizesByFrame().keySet().forEach(bucket -> sizes.put(bucket, new Sizes(trees, bucket)));
        return Optional.of(new TimeSlices(sizes, end.secondsSince(start) / SLICES));
    }

    private static int positionAt(GpuLog log, long nanos) {
        return Bisection.lastWhere(
                log.eventCount() + 1, position -> log.momentAt(position).nanos() <= nanos);
    }

    private record Sizes(List<Tree> trees, NodePath bucket) implements FrameSizes {
        @Override
        public int frames() {
            return trees.size();
        }

        @Override
        public long bytesAt(int slice) {
            Tree tree = trees.get(slice);
            return tree.valueOrZero(tree.find(bucket), Metric.SIZE);
        }
    }
}
