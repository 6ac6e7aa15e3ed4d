package dev.memtally.model.gpu;

import java.util.List;
import java.util.function.IntFunction;

/** The events of a log. An event is one line of the input: a time and the {@link Change}s that it made, usually one. */
final class Events {
    static final int NO_RUN = -1;

    private static final int NANOS = 0;

    /** How many changes there are up to the event's end. */
    private static final int CHANGES_END = 1;

    /** One more than the index of the run whose peaks are noted after the event, so that it is never negative. */
    private static final int SETTLED_RUN = 2;

    private static final int EVENT_COLUMNS = 3;

    /** A change's node and kind. */
    private static final int CODE = 0;

    private static final int BYTES = 1;
    private static final int CHANGE_COLUMNS = 2;

    private final PackedTable events;
    private final PackedTable changes;

    Events() {
        this(new PackedTable(EVENT_COLUMNS), new PackedTable(CHANGE_COLUMNS));
    }

    private Events(PackedTable events, PackedTable changes) {
        this.events = events;
        this.changes = changes;
    }

    int count() {
        return events.rows();
    }

    long nanos(int event) {
        return events.get(event, NANOS);
    }

    void addChange(Change change, Node node, long bytes) {
        changes.addRow();
        changes.set(CODE, ((long) node.id() << Change.CODE_BITS) | change.code());
        changes.set(BYTES, bytes);
    }

    /** Makes an event of the changes since the last one. */
    void addEvent(long nanos, int settledRun) {
        events.addRow();
        events.set(NANOS, nanos);
        events.set(CHANGES_END, changes.rows());
        events.set(SETTLED_RUN, settledRun + 1L);
    }

    Events frozen() {
        return new Events(events.frozen(), changes.frozen());
    }

    /** Applies the events between two positions to the totals of their runs. */
    void replay(int from, int to, List<Node> nodes, IntFunction<Totals> totalsOfRun) {
        int change = from == 0 ? 0 : (int) events.get(from - 1, CHANGES_END);
        for (int event = from; event < to; event++) {
            for (long end = events.get(event, CHANGES_END); change < end; change++) {
                long code = changes.get(change, CODE);
                Node node = nodes.get((int) (code >>> Change.CODE_BITS));
                totalsOfRun.apply(node.run()).apply(Change.ofCode(code), node, changes.get(change, BYTES));
            }
            int settledRun = (int) events.get(event, SETTLED_RUN) - 1;
            if (settledRun != NO_RUN) {
                totalsOfRun.apply(settledRun).notePeaks();
            }
        }
    }
}
