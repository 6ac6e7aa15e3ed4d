package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.memtally.format.Json;
import dev.memtally.model.Limits;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import java.util.Arrays;
import java.util.List;
import tools.jackson.core.JsonParser;

/** A capture's VMOs. A VMO is known by its row. */
final class VmoTable {
    static final int NONE = -1;

    private static final int KOID = 0;
    private static final int NAME = 1;
    private static final int PARENT = 2;
    private static final int COMMITTED = 3;
    private static final int POPULATED = 4;
    private static final int FIELDS = 5;

    private final Builder rows;
    private final VmoNames names;
    private final LongIntHashMap rowOfKoid;
    private final int[] parents;
    private long totalCommittedBytes;

    private VmoTable(Builder rows, VmoNames names) {
        this.rows = rows;
        this.names = names;
        rowOfKoid = new LongIntHashMap(rows.size);
        for (int row = 0; row < rows.size; row++) {
            keepIfFirst(row);
        }
        parents = new int[rowOfKoid.size()];
        Arrays.setAll(parents, this::findParent);
    }

    int size() {
        return parents.length;
    }

    /** The VMO of that koid, or {@link #NONE}. */
    int find(long koid) {
        return rowOfKoid.getOrDefault(koid, NONE);
    }

    /** The VMO that this one was cloned or sliced from; {@link #NONE} if there is none, or it is not listed. */
    int parent(int vmo) {
        return parents[vmo];
    }

    VmoNames names() {
        return names;
    }

    int nameIndex(int vmo) {
        return (int) rows.get(vmo, NAME);
    }

    long committedBytes(int vmo) {
        return rows.get(vmo, COMMITTED);
    }

    /** Committed bytes, plus the original size of the pages that are compressed. */
    long populatedBytes(int vmo) {
        return rows.get(vmo, POPULATED);
    }

    boolean hasPopulatedBytes() {
        return rows.hasPopulatedBytes;
    }

    long totalCommittedBytes() {
        return totalCommittedBytes;
    }

    /** Whether rows were left out because an earlier one had their koid. */
    boolean hasRepeatedRows() {
        return size() < rows.size;
    }

    /** Indexes a row whose koid is new, and moves it up over any that were not. */
    private void keepIfFirst(int row) {
        int kept = rowOfKoid.size();
        if (rowOfKoid.putIfAbsent(rows.get(row, KOID), kept)) {
            totalCommittedBytes += committedBytes(row);
            for (int field = 0; kept < row && field < FIELDS; field++) {
                rows.set(kept, field, rows.get(row, field));
            }
        }
    }

    private int findParent(int vmo) {
        long koid = rows.get(vmo, PARENT);
        return koid == 0 ? NONE : find(koid);
    }

    /**
     * Takes rows as they come; names and parents may come later. Rows are read in no order, so a row's fields lie
     * together, and in blocks so that none is copied as the table grows.
     */
    static final class Builder {
        private static final int BLOCK_BITS = 9;
        private static final int BLOCK_ROWS = 1 << BLOCK_BITS;

        private long[][] blocks = new long[1][];
        private int size;
        private int rowOfHighestName;
        private boolean hasPopulatedBytes;
        private long roomBytes = Limits.MAX_VALUE;

        /** The populated bytes may be {@link Tree#ABSENT}. The parser gives the place of a fault. */
        void add(JsonParser parser, long koid, long nameIndex, long parentKoid, long committed, long populated) {
            roomBytes -= Math.max(committed, populated);
            if (roomBytes < 0) {
                throw Json.fault(
                        parser, "the VMOs add up to more than the limit of " + Unit.BYTES.format(Limits.MAX_VALUE));
            }
            if (size % BLOCK_ROWS == 0) {
                addBlock();
            }
            int row = size++;
            set(row, KOID, koid);
            set(row, NAME, nameIndex);
            set(row, PARENT, parentKoid);
            set(row, COMMITTED, committed);
            set(row, POPULATED, populated == Tree.ABSENT ? committed : populated);
            hasPopulatedBytes |= populated != Tree.ABSENT;
            rowOfHighestName = nameIndex > get(rowOfHighestName, NAME) ? row : rowOfHighestName;
        }

        VmoTable build(JsonParser parser, List<String> names) {
            if (size > 0 && get(rowOfHighestName, NAME) >= names.size()) {
                throw Json.fault(
                        parser,
                        "VMO " + get(rowOfHighestName, KOID) + " has the name index " + get(rowOfHighestName, NAME)
                                + ", but VmoNames has " + Unit.countOf(names.size(), "name"));
            }
            return new VmoTable(this, new VmoNames(names));
        }

        private void addBlock() {
            int block = size >> BLOCK_BITS;
            if (block == blocks.length) {
                blocks = Arrays.copyOf(blocks, block * 2);
            }
            blocks[block] = new long[BLOCK_ROWS * FIELDS];
        }

        private long get(int row, int field) {
            return blocks[row >> BLOCK_BITS][(row & (BLOCK_ROWS - 1)) * FIELDS + field];
        }

        private void set(int row, int field, long value) {
            blocks[row >> BLOCK_BITS][(row & (BLOCK_ROWS - 1)) * FIELDS + field] = value;
        }
    }
}
