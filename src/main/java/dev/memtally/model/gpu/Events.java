package dev.memtally.model.gpu;

import java.util.List;
import java.util.function.IntFunction;

/**
 * The events of a log, as columns. An event is one line of the input: a time and the {@link Change}s that it made,
 * usually one.
 *
 * @param changeEnds for each event, how many changes there are up to its end
 * @param settledRuns for each event, 1 more than the index of the run whose peaks are noted after it; 0 for none
 * @param codes for each change, its node's id and its kind
 */
record Events(LongColumn nanos, LongColumn changeEnds, LongColumn settledRuns, LongColumn codes, LongColumn bytes) {
    static final int NO_RUN = -1;

    Events() {
        this(new LongColumn(), new LongColumn(), new LongColumn(), new LongColumn(), new LongColumn());
    }

    int count() {
        return nanos.size();
    }

    void addChange(Change change, Node node, long changeBytes) {
        codes.add(((long) node.id() << Change.CODE_BITS) | change.code());
        bytes.add(changeBytes);
    }

    /** Makes an event of the changes since the last one. */
    void addEvent(long eventNanos, int settledRun) {
        nanos.add(eventNanos);
        changeEnds.add(codes.size());
        settledRuns.add(settledRun + 1L);
    }

    Events frozen() {
        return new Events(nanos.frozen(), changeEnds.frozen(), settledRuns.frozen(), codes.frozen(), bytes.frozen());
    }

    /** Applies the events between two positions to the totals of their runs. */
    void replay(int from, int to, List<Node> nodes, IntFunction<Totals> totalsOfRun) {
        int change = from == 0 ? 0 : (int) changeEnds.get(from - 1);
        for (int event = from; event < to; event++) {
            for (long end = changeEnds.get(event); change < end; change++) {
                long code = codes.get(change);
                Node node = nodes.get((int) (code >>> Change.CODE_BITS));

                totalsOfRun.apply(node.run()).apply(Change.ofCode(code), node, bytes.get(change));
            }
            int settledRun = (int) settledRuns.get(event) - 1;
            if (settledRun != NO_RUN) {
                totalsOfRun.apply(settledRun).notePeaks();
            }
        }
    }
}
