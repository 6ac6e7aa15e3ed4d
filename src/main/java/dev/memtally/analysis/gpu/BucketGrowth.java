package dev.memtally.analysis.gpu;

import dev.memtally.model.NodePath;
import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.model.gpu.GpuRun.FrameSizes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A bucket whose size keeps rising from frame to frame. After the warm-up, the frames are cut into five windows, and
 * each window's lowest size must be above the one before. A plateau or a saw-tooth does not pass.
 *
 * @param bytes the rise from the first window's lowest size to the last window's
 * @param frames over how many frames that was
 * @param seconds present for a run without frames, where equal slices of time stand in for them
 * @param mayBeUnreal whether the run has only totals and none ever falls, as with a driver that reports every release
 *     as 0 bytes
 */
public record BucketGrowth(NodePath bucket, long bytes, int frames, OptionalDouble seconds, boolean mayBeUnreal) {
    private static final int WINDOWS = 5;
    private static final int MIN_WINDOW_FRAMES = 4;
    private static final int WARM_UP_DIVISOR = 5;

    /** The growing buckets of a run, fastest first. */
    public static List<BucketGrowth> of(GpuLog log, GpuRun run) {
        if (run.frames() > 0) {
            return of(run.sizesByFrame(), OptionalDouble.empty(), !run.hasCallbacks() && !anyTotalFalls(run));
        }
        return TimeSlices.of(log, run)
                .map(slices -> of(slices.sizes(), OptionalDouble.of(slices.secondsEach()), false))
                .orElse(List.of());
    }

    /** {@code 1.5 KiB a frame}, or for a run without frames {@code 1.5 KiB a second}. */
    public String rate() {
        double rate = bytes / seconds.orElse(frames);
        return (rate < 1 ? "under 1 B" : Unit.BYTES.format(Math.round(rate))) + " a " + unit();
    }

    /** {@code allocated/Pipeline grows by 1.5 KiB a frame (90.0 KiB over 60 frames).} */
    public String sentence() {
        String caveat = mayBeUnreal
                ? " No total ever falls, so the driver may report releases as 0 bytes and the growth may be unreal."
                : "";
        return bucket + " grows by " + rate() + " (" + Unit.BYTES.format(bytes) + " over "
                + Unit.countOf(Math.round(seconds.orElse(frames)), unit()) + ")." + caveat;
    }

    private String unit() {
        return seconds.isPresent() ? "second" : "frame";
    }

    private static List<BucketGrowth> of(
            Map<NodePath, FrameSizes> buckets, OptionalDouble secondsPerFrame, boolean mayBeUnreal) {
        var growing = new ArrayList<BucketGrowth>();
        buckets.forEach((bucket, sizes) -> riseOf(sizes).ifPresent(rise -> {
            OptionalDouble seconds =
                    secondsPerFrame.stream().map(each -> each * rise.frames).findAny();
            growing.add(new BucketGrowth(bucket, rise.bytes, rise.frames, seconds, mayBeUnreal));
        }));
        growing.sort(Comparator.comparingLong(BucketGrowth::bytes).reversed());
        return List.copyOf(growing);
    }

    private static Optional<Rise> riseOf(FrameSizes sizes) {
        int warmUp = sizes.frames() / WARM_UP_DIVISOR;
        int window = (sizes.frames() - warmUp) / WINDOWS;
        if (window < MIN_WINDOW_FRAMES) {
            return Optional.empty();
        }
        long first = lowest(sizes, warmUp, window);
        long previous = first;
        for (int index = 1; index < WINDOWS; index++) {
            long lowest = lowest(sizes, warmUp + index * window, window);
            if (lowest <= previous) {
                return Optional.empty();
            }
            previous = lowest;
        }
        return Optional.of(new Rise(previous - first, (WINDOWS - 1) * window));
    }

    private static long lowest(FrameSizes sizes, int from, int count) {
        long lowest = Long.MAX_VALUE;
        for (int frame = from; frame < from + count; frame++) {
            lowest = Math.min(lowest, sizes.bytesAt(frame));
        }
        return lowest;
    }

    private static boolean anyTotalFalls(GpuRun run) {
        for (FrameSizes sizes : run.sizesByFrame().values()) {
            for (int frame = 1; frame < sizes.frames(); frame++) {
                if (sizes.bytesAt(frame) < sizes.bytesAt(frame - 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    private record Rise(long bytes, int frames) {}
}
