package dev.memtally.analysis.growth;

import dev.memtally.analysis.Comparisons;
import dev.memtally.analysis.Views;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What grows steadily in a capture, over its snapshots or over the frames of its GPU log.
 *
 * @param growth largest first, with no bytes named twice
 * @param recording what grows only because the capture is being recorded; it is no leak
 * @param whyUnjudged present if the snapshots are too few to show growth. A GPU log's runs have verdicts of their own
 */
public record SteadyGrowth(List<Growth> growth, List<Growth> recording, Optional<String> whyUnjudged) {
    public static SteadyGrowth of(Capture capture) {
        var growth = new ArrayList<Growth>();
        var recording = new ArrayList<Growth>();
        var search = new GrowthSearch(capture);
        for (ProcessInfo process : capture.processes()) {
            GrowthSearch.Found found = search.inProcess(process);
            growth.addAll(found.leaks());
            recording.addAll(found.recording());
        }
        if (growth.isEmpty() && recording.isEmpty()) {
            growth.addAll(search.inWholeCapture());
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
        if (pids.filter(each -> capture.snapshotsWith(each).size() >= Trend.MIN_SNAPSHOTS)
                .anyMatch(each -> Stream.of(View.values())
                        .anyMatch(view -> ViewSeries.of(capture, each, view).isPresent()))) {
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

    /**
     * The processes that are one snapshot short of being judged, and have risen in each step since they started. More
     * snapshots would tell a leak from a start.
     */
    public static List<ProcessInfo> tooYoungToTell(Capture capture) {
        List<Snapshot> all = capture.snapshots();
        int first = all.size() - (Trend.MIN_SNAPSHOTS - 1);
        return first <= 0
                ? List.of()
                : capture.processes().stream()
                        .filter(process -> !process.isRecorder()
                                && all.get(first - 1).trees(process.pid()).isEmpty()
                                && rises(all.subList(first, all.size()), process.pid()))
                        .toList();
    }

    private static boolean rises(List<Snapshot> snapshots, long pid) {
        return snapshots.get(0).trees(pid).entrySet().stream()
                .anyMatch(ofView -> Comparisons.metrics(ofView.getKey()).stream()
                        .filter(ofView.getValue()::has)
                        .limit(1)
                        .anyMatch(metric -> Trend.risesInEachStep(snapshots.stream()
                                .mapToLong(snapshot -> snapshot.total(pid, ofView.getKey(), metric)
                                        .orElse(0))
                                .toArray())));
    }
}
