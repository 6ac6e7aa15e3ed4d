package dev.memtally.analysis.growth;

import dev.memtally.analysis.gpu.BucketGrowth;
import dev.memtally.model.Capture;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Goes through the views of a capture, so that bytes which grow in several of them are named once. */
final class GrowthSearch {
    /** Each list holds views of the same memory, the one that says most about a leak first. */
    private static final List<List<View>> VIEWS_OF_SAME_MEMORY = List.of(
            List.of(View.ALLOCATORS, View.HEAP, View.HEAP_TYPES, View.VMOS, View.MAPPINGS),
            List.of(View.GPU, View.GRAPHICS, View.DMABUF, View.GPUMEM));

    private static final List<View> WHOLE_CAPTURE_VIEWS =
            List.of(View.BUCKETS, View.KERNEL, View.MAPPINGS, View.DMABUF, View.GPUMEM, View.OS);

    private static final NodeRef FREE_MEMORY = new NodeRef(ProcessInfo.ALL, View.BUCKETS, NodePath.of("Free"));

    /** Views measure differently, so growth of up to this many times what is already named is taken to be the same. */
    private static final int SAME_BYTES_FACTOR = 2;

    record Found(List<Growth> leaks, List<Growth> recording) {}

    private final Capture capture;
    private final Map<Long, List<Growth>> ofRecorders = new HashMap<>();
    private final RecordingCost cost;

    GrowthSearch(Capture capture) {
        this.capture = capture;
        capture.processes().stream()
                .filter(ProcessInfo::isRecorder)
                .forEach(recorder -> ofRecorders.put(recorder.pid(), inRecorder(recorder.pid())));
        cost = new RecordingCost(
                capture,
                ofRecorders.values().stream().mapToLong(GrowthSearch::bytesOf).sum());
    }

    Found inProcess(ProcessInfo process) {
        if (process.isRecorder()) {
            return new Found(List.of(), ofRecorders.getOrDefault(process.pid(), List.of()));
        }
        if (capture.snapshotsWith(process.pid()).size() < Trend.MIN_SNAPSHOTS) {
            return new Found(inLog(process.pid()), List.of());
        }
        Found within = inNodes(process.pid(), cost::explains);
        if (!within.leaks.isEmpty()) {
            return within;
        }
        for (NodeTrack total : growing(process.pid(), View.OS)) {
            if (!cost.explainsTotal(total, bytesOf(within.recording))) {
                within.leaks.add(GrowthWording.of(total));
            } else if (within.recording.isEmpty()) {
                within.recording.add(GrowthWording.of(total));
            }
        }
        return within;
    }

    /** Free memory that grows is the opposite of a leak. */
    List<Growth> inWholeCapture() {
        var named = new ArrayList<Growth>();
        for (View view : WHOLE_CAPTURE_VIEWS) {
            named.addAll(notYetIn(
                    named,
                    growing(ProcessInfo.ALL, view).stream()
                            .filter(track -> !track.node().equals(FREE_MEMORY))
                            .map(GrowthWording::of)
                            .toList()));
        }
        return named;
    }

    /** All of a recorder is the cost of recording, so its total says most. */
    private List<Growth> inRecorder(long pid) {
        List<NodeTrack> total = growing(pid, View.OS);
        return total.isEmpty()
                ? inNodes(pid, track -> false).leaks
                : total.stream().map(GrowthWording::of).toList();
    }

    private Found inNodes(long pid, Predicate<NodeTrack> isRecordingCost) {
        var found = new Found(new ArrayList<>(), new ArrayList<>());
        for (List<View> views : VIEWS_OF_SAME_MEMORY) {
            var ofGroup = new Found(new ArrayList<>(), found.recording);
            for (View view : views) {
                if (view == View.GPU) {
                    ofGroup.leaks.addAll(inLog(pid));
                } else {
                    addView(ofGroup, growing(pid, view, isRecordingCost), isRecordingCost);
                }
            }
            found.leaks.addAll(ofGroup.leaks);
        }
        return found;
    }

    /** A leak may account for what a later view shows. The cost of recording never accounts for a leak. */
    private static void addView(Found found, List<NodeTrack> tracks, Predicate<NodeTrack> isRecordingCost) {
        Set<NodeRef> costs =
                tracks.stream().filter(isRecordingCost).map(NodeTrack::node).collect(Collectors.toSet());
        List<Growth> fresh =
                notYetIn(found.leaks, tracks.stream().map(GrowthWording::of).toList());
        fresh.stream().filter(each -> !costs.contains(each.node())).forEach(found.leaks::add);
        found.recording.addAll(notYetIn(
                found.recording,
                fresh.stream().filter(each -> costs.contains(each.node())).toList()));
    }

    private List<NodeTrack> growing(long pid, View view) {
        return growing(pid, view, track -> false);
    }

    private List<NodeTrack> growing(long pid, View view, Predicate<NodeTrack> isRecordingCost) {
        return ViewSeries.of(capture, pid, view)
                .map(new GrowingNodes(isRecordingCost)::in)
                .orElse(List.of());
    }

    private List<Growth> inLog(long pid) {
        return capture.gpuLog().stream()
                .flatMap(log -> log.runs().stream()
                        .filter(run -> run.pid() == pid)
                        .flatMap(run -> BucketGrowth.of(log, run).stream()
                                .map(bucket -> GrowthWording.of(capture, run, bucket))))
                .toList();
    }

    /** One view's growth, less what earlier views account for: that is noted on the named one nearest in size. */
    private static List<Growth> notYetIn(List<Growth> named, List<Growth> ofView) {
        var fresh = new ArrayList<Growth>();
        long unmatched = bytesOf(named);
        for (Growth each : ofView.stream().sorted(Growth.LARGEST_FIRST).toList()) {
            if (each.bytes() > SAME_BYTES_FACTOR * unmatched) {
                fresh.add(each);
            } else {
                unmatched -= each.bytes();
                int nearest = IntStream.range(0, named.size())
                        .boxed()
                        .min(Comparator.comparingLong(
                                at -> Math.abs(named.get(at).bytes() - each.bytes())))
                        .orElseThrow();
                named.set(nearest, named.get(nearest).alsoSeenAt(each.node()));
            }
        }
        return fresh;
    }

    private static long bytesOf(List<Growth> growth) {
        return growth.stream().mapToLong(Growth::bytes).sum();
    }
}
