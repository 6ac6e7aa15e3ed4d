package dev.memtally.analysis;

import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * How large a process is, and how much of that is private or shared.
 *
 * @param split whichever of private and shared the input has, under their own names. They need not add up to {@code
 *     bytes}: some inputs know only the private part, and a footprint includes swap
 */
public record Usage(long pid, Measure measure, long bytes, List<Share> split) {
    private static final List<Metric> THREE_WAY = List.of(Metric.PRIVATE, Metric.SHARED_APP, Metric.SHARED_OTHER);
    private static final List<Metric> THREE_WAY_BY_SHARE =
            List.of(Metric.PRIVATE, Metric.SHARED_APP_SHARE, Metric.SHARED_OTHER);
    private static final List<Metric> TWO_WAY = List.of(Metric.PRIVATE, Metric.SHARED);
    private static final List<Metric> FOOTPRINTS = List.of(Metric.PRIVATE_FOOTPRINT, Metric.SHARED_FOOTPRINT);

    public record Share(Metric metric, long bytes) {}

    /**
     * The processes of a snapshot, largest first by the measure that most of them have. Those without it come last,
     * each with a measure of its own.
     */
    public static List<Usage> ofProcesses(Snapshot snapshot) {
        Optional<Measure> common = Measure.mostCommon(Measure.BY_PREFERENCE, List.of(snapshot));
        List<Measure> measures =
                Stream.concat(common.stream(), Measure.BY_PREFERENCE.stream()).toList();
        return snapshot.pids().stream()
                .flatMap(pid -> first(snapshot, pid, measures).stream())
                .sorted(Comparator.comparingInt((Usage usage) -> measures.indexOf(usage.measure))
                        .thenComparing(Usage::bytes, Comparator.reverseOrder()))
                .toList();
    }

    /** All processes together, by a measure that counts nothing twice; empty if the input has none. */
    public static Optional<Usage> ofAll(Snapshot snapshot) {
        List<Long> pids = snapshot.pids();
        return Measure.summable(List.of(snapshot))
                .map(measure -> {
                    long sum = pids.stream()
                            .mapToLong(pid -> measure.of(snapshot, pid).orElse(0))
                            .sum();
                    return new Usage(ProcessInfo.ALL, measure, sum, List.of());
                })
                .or(() -> first(snapshot, ProcessInfo.ALL, Measure.BY_PREFERENCE))
                .or(() -> pids.size() == 1 ? first(snapshot, pids.get(0), Measure.BY_PREFERENCE) : Optional.empty())
                .map(usage -> new Usage(ProcessInfo.ALL, usage.measure, usage.bytes, List.of()));
    }

    private static Optional<Usage> first(Snapshot snapshot, long pid, List<Measure> measures) {
        for (Measure measure : measures) {
            OptionalLong bytes = measure.of(snapshot, pid);
            if (bytes.isPresent()) {
                return Optional.of(new Usage(pid, measure, bytes.getAsLong(), split(snapshot, pid, measure.view())));
            }
        }
        return Optional.empty();
    }

    private static List<Share> split(Snapshot snapshot, long pid, View view) {
        List<Share> best = List.of();
        for (List<Metric> metrics : List.of(TWO_WAY, THREE_WAY, THREE_WAY_BY_SHARE, FOOTPRINTS)) {
            var shares = new ArrayList<Share>();
            for (Metric metric : metrics) {
                snapshot.total(pid, view, metric).ifPresent(bytes -> shares.add(new Share(metric, bytes)));
            }
            best = shares.size() > best.size() ? List.copyOf(shares) : best;
        }
        if (view == View.VMOS && best.size() == 1) {
            // Each VMO is either private or shared, so here the difference is exact.
            long shared = snapshot.total(pid, view, Metric.RESIDENT).orElse(0)
                    - best.get(0).bytes();
            return List.of(best.get(0), new Share(Metric.SHARED, shared));
        }
        return best;
    }
}
