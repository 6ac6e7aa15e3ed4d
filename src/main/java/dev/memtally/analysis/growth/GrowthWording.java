package dev.memtally.analysis.growth;

import static dev.memtally.model.Unit.BYTES;

import dev.memtally.analysis.NodeNames;
import dev.memtally.analysis.gpu.BucketGrowth;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Moment;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Timeline;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.model.gpu.GpuRun;
import java.util.List;
import java.util.OptionalDouble;

/** Puts growth that was found into figures and words. */
final class GrowthWording {
    private static final long READABLE_RATE_BYTES = 100 << 10;

    private GrowthWording() {}

    static Growth of(NodeTrack track) {
        ViewSeries series = track.series();
        int[] known = track.known();
        int first = known[0];
        int last = track.lastKnown();
        int intervals = series.indexes().get(last) - series.indexes().get(first);
        long bytes = track.steadyRise();
        OptionalDouble perSecond = perSecond(
                bytes, series.snapshot(first).moment(), series.snapshot(last).moment());
        String rate = BYTES.format(bytes / intervals) + " a snapshot" + overTime(perSecond);
        long jumps = track.value(last) - track.value(first) - bytes;
        String span = " over " + Unit.countOf(intervals + 1, "snapshot") + ", " + rate;
        String fromTo = " went from " + BYTES.format(track.value(first)) + " to " + BYTES.format(track.value(last));
        String lessJumps = jumps > 0 ? "; " + BYTES.format(jumps) + " of that came in jumps and is not counted." : ".";
        String sentence = NodeNames.inProcess(series.capture(), series.snapshot(last), track.node()) + " grew by "
                + BYTES.format(bytes) + span + ". " + series.view().labelOf(series.metric()) + fromTo + lessJumps;
        String subject = series.pid() == ProcessInfo.ALL
                ? "It"
                : "In " + series.capture().process(series.pid()).titleWithPid() + " it";
        Timeline timeline = series.capture().timeline();
        return new Growth(
                track.node(),
                series.metric(),
                bytes,
                timeline.stepOfSnapshot(series.indexes().get(first)),
                timeline.stepOfSnapshot(series.indexes().get(last)),
                perSecond,
                rate,
                sentence,
                subject + fromTo + span + lessJumps,
                List.of(),
                false);
    }

    static Growth of(Capture capture, GpuRun run, BucketGrowth bucket) {
        Timeline timeline = capture.timeline();
        String place = "In " + ProcessInfo.named(run.pid(), run.name()).titleWithPid();
        return new Growth(
                new NodeRef(run.pid(), View.GPU, bucket.bucket()),
                Metric.SIZE,
                bucket.bytes(),
                timeline.stepOfLogPosition(run.startPosition()),
                timeline.stepOfLogPosition(run.endPosition()),
                bucket.seconds().stream()
                        .map(seconds -> bucket.bytes() / seconds)
                        .findAny(),
                bucket.rate(),
                place + ", " + bucket.sentence(),
                place + " it rises by " + bucket.rate() + "."
                        + (bucket.mayBeUnreal()
                                ? " That may be unreal: the driver seems to report releases as 0 bytes."
                                : ""),
                List.of(),
                bucket.mayBeUnreal());
    }

    private static OptionalDouble perSecond(long bytes, Moment from, Moment to) {
        return from.isComparableTo(to) && to.nanos() > from.nanos()
                ? OptionalDouble.of(bytes / to.secondsSince(from))
                : OptionalDouble.empty();
    }

    /** In the shortest unit of time that gives a figure one can picture. */
    private static String overTime(OptionalDouble bytesPerSecond) {
        if (bytesPerSecond.isEmpty()) {
            return "";
        }
        double rate = bytesPerSecond.getAsDouble();
        if (rate >= READABLE_RATE_BYTES) {
            return " (" + BYTES.format(Math.round(rate)) + "/s)";
        }
        return rate * 60 >= READABLE_RATE_BYTES
                ? " (" + BYTES.format(Math.round(rate * 60)) + "/min)"
                : " (" + BYTES.format(Math.round(rate * 3600)) + "/h)";
    }
}
