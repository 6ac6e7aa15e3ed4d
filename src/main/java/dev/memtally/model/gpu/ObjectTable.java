package dev.memtally.model.gpu;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongHashSet;
import dev.memtally.model.Moment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Every acquisition of one run, with the position of its release. What was held at any position is one quick scan. */
final class ObjectTable {
    private static final int NOT_RELEASED = Integer.MAX_VALUE;

    private final Columns columns = new Columns();
    private final IntArrayList releasePositions = new IntArrayList();
    private final AppendOnlyList<String> calls = new AppendOnlyList<>(new String[0]);
    private final Map<String, Integer> callNumbers = new HashMap<>();

    /** Returns the new row. */
    int add(Callback callback, Node bucket, String call, int frame, int position, long lineNumber) {
        columns.ids.add(callback.id);
        columns.sizes.add(callback.sizeBytes);
        columns.slots.add(bucket.slot());
        columns.calls.add(numberOf(call));
        columns.frames.add(frame);
        columns.positions.add(position);
        columns.lines.add(lineNumber);
        releasePositions.add(NOT_RELEASED);
        return releasePositions.size() - 1;
    }

    void release(int row, int position) {
        releasePositions.set(row, position);
    }

    Frozen frozen() {
        // The release positions are shared, not copied. A later write replaces NOT_RELEASED by a position past the
        // frozen log's end, and to a reader of that log the two mean the same.
        int[] shared = releasePositions.buffer;
        return new Frozen(columns.frozen(), shared, calls.frozen());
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

    private record Columns(
            LongColumn ids,
            LongColumn sizes,
            LongColumn slots,
            LongColumn calls,
            LongColumn frames,
            LongColumn positions,
            LongColumn lines) {
        Columns() {
            this(
                    new LongColumn(),
                    new LongColumn(),
                    new LongColumn(),
                    new LongColumn(),
                    new LongColumn(),
                    new LongColumn(),
                    new LongColumn());
        }

        Columns frozen() {
            return new Columns(
                    ids.frozen(),
                    sizes.frozen(),
                    slots.frozen(),
                    calls.frozen(),
                    frames.frozen(),
                    positions.frozen(),
                    lines.frozen());
        }
    }

    /** A table as far as one {@link GpuLog} goes. */
    static final class Frozen {
        private final Columns columns;
        private final int[] releasePositions;
        private final List<String> calls;

        private Frozen(Columns columns, int[] releasePositions, List<String> calls) {
            this.columns = columns;
            this.releasePositions = releasePositions;
            this.calls = calls;
        }

        /** Oldest first, and an id that is held several times once. */
        List<GpuObject> heldAt(int position, Totals ofRun, IntFunction<Moment> momentAt) {
            var held = new ArrayList<GpuObject>();
            var ids = new LongHashSet();
            int rows = columns.ids.size();
            for (int row = nextUnreleased(0, rows, position);
                    row < rows && columns.positions.get(row) <= position;
                    row = nextUnreleased(row + 1, rows, position)) {
                if (ids.add(columns.ids.get(row))) {
                    held.add(object(row, ofRun, momentAt));
                }
            }
            return held;
        }

        private int nextUnreleased(int from, int rows, int position) {
            int row = from;
            while (row < rows && releasePositions[row] <= position) {
                row++;
            }
            return row;
        }

        private GpuObject object(int row, Totals ofRun, IntFunction<Moment> momentAt) {
            int position = (int) columns.positions.get(row);
            return new GpuObject(
                    columns.ids.get(row),
                    ofRun.node((int) columns.slots.get(row)).path(),
                    columns.sizes.get(row),
                    calls.get((int) columns.calls.get(row)),
                    (int) columns.frames.get(row),
                    momentAt.apply(position),
                    position,
                    columns.lines.get(row));
        }
    }
}
