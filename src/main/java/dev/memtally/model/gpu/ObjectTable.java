package dev.memtally.model.gpu;

import com.carrotsearch.hppc.LongHashSet;
import dev.memtally.model.Moment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Every acquisition of one run, with the position of its release. What was held at any position is one quick scan. */
final class ObjectTable {
    private static final int ID = 0;
    private static final int SIZE = 1;
    private static final int SLOT = 2;
    private static final int CALL = 3;
    private static final int FRAME = 4;
    private static final int POSITION = 5;
    private static final int LINE = 6;
    private static final int COLUMNS = 7;

    private static final int NO_CALL = 0;

    private final PackedTable table = new PackedTable(COLUMNS);
    private final Releases releases = new Releases();
    private final AppendOnlyList<String> calls = new AppendOnlyList<>(new String[0]);
    private final Map<String, Integer> callNumbers = new HashMap<>();

    ObjectTable() {
        calls.add("");
    }

    /** Returns the new row. */
    int add(Callback callback, Node bucket, String call, int frame, int position, long lineNumber) {
        table.addRow();
        table.set(ID, callback.id);
        table.set(SIZE, callback.sizeBytes);
        table.set(SLOT, bucket.slot());
        table.set(CALL, call.isEmpty() ? NO_CALL : numberOf(call));
        table.set(FRAME, frame);
        table.set(POSITION, position);
        table.set(LINE, lineNumber);
        releases.add(table.rows() - 1);
        return table.rows() - 1;
    }

    void release(int row, int position) {
        releases.release(row, position);
    }

    Frozen frozen() {
        return new Frozen(table.frozen(), releases.frozen(), calls.frozen());
    }

    private int numberOf(String call) {
        Integer number = callNumbers.get(call);
        if (number == null) {
            number = calls.size();
            calls.add(call);
            callNumbers.put(call, number);
        }
        return number;
    }

    /** A table as far as one {@link GpuLog} goes. */
    static final class Frozen {
        private final PackedTable table;
        private final Releases.Frozen releases;
        private final List<String> calls;

        private Frozen(PackedTable table, Releases.Frozen releases, List<String> calls) {
            this.table = table;
            this.releases = releases;
            this.calls = calls;
        }

        /** Oldest first, and an id that is held several times once. */
        List<GpuObject> heldAt(int position, Totals ofRun, IntFunction<Moment> momentAt) {
            var held = new ArrayList<GpuObject>();
            var ids = new LongHashSet();
            for (int row = releases.nextUnreleased(0, position);
                    row < table.rows() && table.get(row, POSITION) <= position;
                    row = releases.nextUnreleased(row + 1, position)) {
                if (ids.add(table.get(row, ID))) {
                    held.add(object(row, ofRun, momentAt));
                }
            }
            return held;
        }

        private GpuObject object(int row, Totals ofRun, IntFunction<Moment> momentAt) {
            int position = (int) table.get(row, POSITION);
            return new GpuObject(
                    table.get(row, ID),
                    ofRun.node((int) table.get(row, SLOT)).path(),
                    table.get(row, SIZE),
                    calls.get((int) table.get(row, CALL)),
                    (int) table.get(row, FRAME),
                    momentAt.apply(position),
                    position,
                    table.get(row, LINE));
        }
    }
}
