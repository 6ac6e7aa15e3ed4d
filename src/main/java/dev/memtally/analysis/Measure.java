package dev.memtally.analysis;

import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** One figure for a whole process: a metric at the root of a view. */
public record Measure(View view, Metric metric) {
    /** What best says how large a process is, first to last. */
    static final List<Measure> BY_PREFERENCE = List.of(
            new Measure(View.OS, Metric.RESIDENT),
            new Measure(View.OS, Metric.PSS),
            new Measure(View.OS, Metric.TOTAL_PSS),
            new Measure(View.OS, Metric.FOOTPRINT),
            new Measure(View.OS, Metric.PRIVATE_FOOTPRINT),
            new Measure(View.OS, Metric.PRIVATE),
            new Measure(View.OS, Metric.TOTAL_RSS),
            new Measure(View.VMOS, Metric.RESIDENT),
            new Measure(View.VMOS, Metric.PSS),
            new Measure(View.ALLOCATORS, Metric.EFFECTIVE_SIZE),
            new Measure(View.GPU, Metric.SIZE),
            new Measure(View.HEAP, Metric.SIZE),
            new Measure(View.GPUMEM, Metric.SIZE),
            new Measure(View.DMABUF, Metric.SIZE),
            new Measure(View.DMABUF, Metric.PSS),
            new Measure(View.OS, Metric.PEAK_RESIDENT));

    /** The measure that may be summed over processes, and that the most of them have throughout those snapshots. */
    public static Optional<Measure> summable(Collection<Snapshot> snapshots) {
        return mostCommon(
                BY_PREFERENCE.stream().filter(Measure::addsAcrossProcesses).toList(), snapshots);
    }

    /** Of equally common ones, the first. */
    static Optional<Measure> mostCommon(List<Measure> candidates, Collection<Snapshot> snapshots) {
        Optional<Measure> best = Optional.empty();
        long bestCount = 0;
        for (Measure measure : candidates) {
            long count = 0;
            for (Snapshot snapshot : snapshots) {
                for (long pid : snapshot.pids()) {
                    count += measure.of(snapshot, pid).isPresent() ? 1 : 0;
                }
            }
            if (count > bestCount) {
                best = Optional.of(measure);
                bestCount = count;
            }
        }
        return best;
    }

    public OptionalLong of(Snapshot snapshot, long pid) {
        return snapshot.total(pid, view, metric);
    }

    public boolean addsAcrossProcesses() {
        return view.addsAcrossProcesses(metric);
    }

    /** {@code Resident}, {@code Scaled} or {@code GPU}. */
    public String label() {
        return metric == Metric.SIZE ? view.label() : view.labelOf(metric);
    }
}
