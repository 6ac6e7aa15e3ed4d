package dev.memtally.analysis;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Which figures to set beside each other, where growth, diffs and findings have a choice. */
public final class Comparisons {
    /** Populated bytes come before committed ones, which compression lowers without anything being freed. */
    private static final List<Metric> OF_NODES = List.of(
            Metric.EFFECTIVE_SIZE,
            Metric.SIZE,
            Metric.PSS_POPULATED,
            Metric.PSS,
            Metric.FOOTPRINT,
            Metric.RESIDENT,
            Metric.PRIVATE,
            Metric.USED_RAM);

    /** Of a whole process, private memory is what allocating raises, and paging in code does not. */
    private static final List<Metric> OF_TOTALS = List.of(
            Metric.PRIVATE_FOOTPRINT,
            Metric.PRIVATE,
            Metric.TOTAL_PSS,
            Metric.PSS,
            Metric.FOOTPRINT,
            Metric.RESIDENT,
            Metric.TOTAL_RSS);

    private Comparisons() {}

    /** The metrics that show a change in a view, best first. */
    public static List<Metric> metrics(View view) {
        return view == View.OS ? OF_TOTALS : OF_NODES;
    }

    /** The index of the last snapshot that is whole; of the last of all if none is; empty if there are none. */
    public static OptionalInt lastWholeSnapshot(Capture capture) {
        return lastWholeSnapshot(capture, snapshot -> true);
    }

    /** The same among the snapshots that pass a test. */
    public static OptionalInt lastWholeSnapshot(Capture capture, Predicate<Snapshot> test) {
        List<Snapshot> snapshots = capture.snapshots();
        return IntStream.range(0, snapshots.size())
                .filter(index -> test.test(snapshots.get(index)))
                .reduce((best, next) ->
                        snapshots.get(next).isPartial() && !snapshots.get(best).isPartial() ? best : next);
    }
}
