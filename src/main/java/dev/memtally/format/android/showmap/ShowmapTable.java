package dev.memtally.format.android.showmap;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.text.Columns;
import dev.memtally.format.mappings.MappingClassifier;
import dev.memtally.format.mappings.MappingsBuilder;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.Arrays;

/** One process's showmap table, whether it was printed as text, CSV or JSON. */
final class ShowmapTable {
    static final String OBJECT = "object";
    static final String FLAGS = "flags";
    static final String TOTAL = "TOTAL";

    private final Readings readings;
    private final long pid;
    private final Columns columns;
    private final MappingsBuilder mappings;
    private boolean isClosed;

    ShowmapTable(Readings readings, long pid, Columns columns) {
        this.readings = readings;
        this.pid = pid;
        this.columns = columns;
        mappings = new MappingsBuilder(new MappingClassifier(), columns.metrics());
        readings.nextIfRepeated(pid, View.OS);
    }

    /** The row named TOTAL closes the table. */
    void add(String flags, String object, long[] bytes) {
        if (object.equalsIgnoreCase(TOTAL)) {
            closeWithTotal(bytes);
        } else {
            mappings.add(object.equals("[anon]") ? "" : object, flags.contains("x"), bytes);
        }
    }

    private boolean hasRows() {
        return !mappings.isEmpty();
    }

    boolean isClosed() {
        return isClosed;
    }

    /** Keeps the rows of a table that has not reached its TOTAL. */
    void close() {
        if (!isClosed) {
            isClosed = true;
            readings.lost("A showmap table ends before its TOTAL row, so mappings may be missing.");
            if (hasRows()) {
                readings.putProcess(pid, mappings.build());
            }
        }
    }

    private void closeWithTotal(long[] bytes) {
        isClosed = true;
        // A kernel thread has no address space.
        if (Arrays.stream(bytes).allMatch(figure -> figure == 0)) {
            return;
        }
        Tree tree = mappings.build();
        var totals = new TreeBuilder(1);
        columns.set(totals, Tree.ROOT, bytes);
        compare(tree, totals);
        readings.put(pid, View.OS, totals.build());
        if (hasRows()) {
            readings.putMappings(pid, tree);
        }
    }

    private void compare(Tree rows, TreeBuilder totals) {
        long privateBytes = totals.value(Tree.ROOT, Metric.PRIVATE);
        if (privateBytes != Tree.ABSENT && rows.valueOrZero(Tree.ROOT, Metric.PRIVATE) != privateBytes) {
            readings.lost("The rows of a showmap table do not add up to its TOTAL: some are missing or doubled.");
        } else if (rows.valueOrZero(Tree.ROOT, Metric.RESIDENT) < totals.value(Tree.ROOT, Metric.RESIDENT)) {
            readings.report()
                    .advise("The mappings add up to less than the process, since showmap -t leaves out those "
                            + "without private pages. Run it without -t to see them all.");
        }
    }
}
