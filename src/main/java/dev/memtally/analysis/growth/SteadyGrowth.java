package dev.memtally.analysis.growth;

import dev.memtally.analysis.Views;
import dev.memtally.analysis.gpu.BucketGrowth;
import dev.memtally.model.Capture;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What grows steadily in a capture, over its snapshots or over the frames of its GPU log.
 *
 * @param growth largest first, with no bytes named twice
 * @param recording what grows only because the capture is being recorded; it is no leak
 * @param whyUnjudged present if the snapshots are too few to show growth. A GPU log's runs have verdicts of their own
 */
public record SteadyGrowth(List<Growth> growth, List<Growth> recording, Optional<String> whyUnjudged) {
    /** Each list holds views of the same memory, the one that says most about a leak first. */
    private static final List<List<View>> VIEWS_OF_SAME_MEMORY = List.of(
            List.of(View.ALLOCATORS, View.HEAP, View.HEAP_TYPES, View.VMOS, View.MAPPINGS),
            List.of(View.GPU, View.GRAPHICS, View.DMABUF, View.GPUMEM));

    private static final List<View> WHOLE_CAPTURE_VIEWS =
            List.of(View.BUCKETS, View.KERNEL, View.MAPPINGS, View.DMABUF, View.GPUMEM, View.OS);

    private static final NodeRef FREE_MEMORY = new NodeRef(ProcessInfo.ALL, View.BUCKETS, NodePath.of("Free"));

    /** Views measure differently, so growth of up to this many times what is already named is taken to be the same. */
    private static final int SAME_BYTES_FACTOR = 2;

    public static SteadyGrowth of(Capture capture) {
        var growth = new ArrayList<Growth>();
        var recording = new ArrayList<Growth>();
        List<Growth> inLog = ofLog(capture);
        List<ProcessInfo> processes = capture.processes();
        processes.stream()
                .filter(ProcessInfo::isRecorder)
                .forEach(process -> recording.addAll(ofRecorder(capture, process.pid())));
        var cost = new RecordingCost(
                capture, recording.stream().mapToLong(Growth::bytes).sum());
        for (ProcessInfo process :
                processes.stream().filter(each -> !each.isRecorder()).toList()) {
            ofProcess(capture, process.pid(), inLog)
                    .forEach(each -> (cost.explains(each) ? recording : growth).add(each));
        }
        if (growth.isEmpty() && recording.isEmpty()) {
            growth.addAll(ofWholeCapture(capture));
        }
        growth.sort(Growth.LARGEST_FIRST);
        recording.sort(Growth.LARGEST_FIRST);
        return new SteadyGrowth(List.copyOf(growth), List.copyOf(recording), whyUnjudged(capture, ProcessInfo.ALL));
    }

    /** Why the snapshots cannot show whether a process, or for {@link ProcessInfo#ALL} any process, grows. */
    public static Optional<String> whyUnjudged(Capture capture, long pid) {
        Stream<Long> pids = pid == ProcessInfo.ALL
                ? Stream.concat(capture.processes().stream().map(ProcessInfo::pid), Stream.of(pid))
                : Stream.of(pid);
        if (pids.anyMatch(each -> Stream.of(View.values())
                .anyMatch(view -> Series.of(capture, each, view).isPresent()))) {
            return Optional.empty();
        }
        long whole = capture.snapshots().stream()
                .filter(snapshot ->
                        !snapshot.isPartial() && !Views.available(snapshot, pid).isEmpty())
                .count();
        String needed = "Steady growth takes at least " + Trend.MIN_SNAPSHOTS + " whole snapshots of a process";
        return Optional.of(needed
                + (whole < Trend.MIN_SNAPSHOTS
                        ? ", and the capture has " + whole + "."
                        : " with the same figure in each."));
    }

    private static List<Growth> ofProcess(Capture capture, long pid, List<Growth> inLog) {
        var found = new ArrayList<Growth>();
        for (List<View> views : VIEWS_OF_SAME_MEMORY) {
            var named = new ArrayList<Growth>();
            for (View view : views) {
                addUnlessNamed(
                        named,
                        view == View.GPU
                                ? inLog.stream()
                                        .filter(each -> each.node().pid() == pid)
                                        .toList()
                                : ofView(capture, pid, view));
            }
            found.addAll(named);
        }
        return found.isEmpty() ? ofView(capture, pid, View.OS) : found;
    }

    /** All of a recorder is the cost of recording, so its total says most. */
    private static List<Growth> ofRecorder(Capture capture, long pid) {
        List<Growth> total = ofView(capture, pid, View.OS);
        return total.isEmpty() ? ofProcess(capture, pid, List.of()) : total;
    }

    /** Free memory that grows is the opposite of a leak. */
    private static List<Growth> ofWholeCapture(Capture capture) {
        var named = new ArrayList<Growth>();
        for (View view : WHOLE_CAPTURE_VIEWS) {
            addUnlessNamed(
                    named,
                    ofView(capture, ProcessInfo.ALL, view).stream()
                            .filter(each -> !each.node().equals(FREE_MEMORY))
                            .toList());
        }
        return named;
    }

    private static List<Growth> ofView(Capture capture, long pid, View view) {
        return Series.of(capture, pid, view).map(GrowingNodes::of).orElse(List.of()).stream()
                .map(GrowthWording::of)
                .toList();
    }

    private static List<Growth> ofLog(Capture capture) {
        return capture.gpuLog().stream()
                .flatMap(log -> log.runs().stream()
                        .flatMap(run -> BucketGrowth.of(log, run).stream()
                                .map(bucket -> GrowthWording.of(capture, run, bucket))))
                .toList();
    }

    /** Adds one view's growth, except what earlier views account for: that is noted on the one nearest in size. */
    private static void addUnlessNamed(List<Growth> named, List<Growth> ofView) {
        int earlier = named.size();
        long unmatched = named.stream().mapToLong(Growth::bytes).sum();
        for (Growth each : ofView.stream().sorted(Growth.LARGEST_FIRST).toList()) {
            if (each.bytes() > SAME_BYTES_FACTOR * unmatched) {
                named.add(each);
            } else {
                unmatched -= each.bytes();
                int nearest = IntStream.range(0, earlier)
                        .boxed()
                        .min(Comparator.comparingLong(
                                at -> Math.abs(named.get(at).bytes() - each.bytes())))
                        .orElseThrow();
                named.set(nearest, named.get(nearest).alsoSeenAt(each.node()));
            }
        }
    }
}
