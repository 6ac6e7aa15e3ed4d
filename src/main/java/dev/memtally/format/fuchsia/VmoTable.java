package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.memtally.format.Json;
import dev.memtally.model.Limits;
import dev.memtally.model.Tree;
import dev.memtally.model.Unit;
import java.util.Arrays;
import java.util.List;
import tools.jackson.core.JsonParser;

/** A capture's VMOs, as columns. A VMO is known by its row. */
final class VmoTable {
    static final int NONE = -1;

    private final LongIntHashMap rowOfKoid;
    private final VmoNames names;
    private final int[] nameIndexes;
    private final int[] parents;
    private final long[] committedBytes;
    private final long[] populatedBytes;
    private final boolean hasPopulatedBytes;
    private final int repeatedRows;

    private VmoTable(Builder rows, List<String> nameList) {
        int listed = rows.koids.size();
        rowOfKoid = new LongIntHashMap(listed);
        for (int row = 0; row < listed; row++) {
            rows.keepIfFirst(row, rowOfKoid);
        }
        int size = rowOfKoid.size();
        names = new VmoNames(nameList);
        nameIndexes = new int[size];
        parents = new int[size];
        for (int vmo = 0; vmo < size; vmo++) {
            nameIndexes[vmo] = (int) rows.nameIndexes.get(vmo);
            long parentKoid = rows.parentKoids.get(vmo);
            parents[vmo] = parentKoid == 0 ? NONE : find(parentKoid);
        }
        committedBytes = rows.committedBytes.buffer;
        populatedBytes = rows.populatedBytes.buffer;
        hasPopulatedBytes = rows.hasPopulatedBytes;
        repeatedRows = listed - size;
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
        return nameIndexes[vmo];
    }

    long committedBytes(int vmo) {
        return committedBytes[vmo];
    }

    /** Committed bytes, plus the original size of the pages that are compressed. */
    long populatedBytes(int vmo) {
        return populatedBytes[vmo];
    }

    boolean hasPopulatedBytes() {
        return hasPopulatedBytes;
    }

    long totalCommittedBytes() {
        return Arrays.stream(committedBytes, 0, size()).sum();
    }

    /** How many rows were left out because an earlier one had their koid. */
    int repeatedRows() {
        return repeatedRows;
    }

    /** Takes rows as they come. Names and parents may come later, so they are resolved at the end. */
    static final class Builder {
        private final LongArrayList koids = new LongArrayList();
        private final LongArrayList nameIndexes = new LongArrayList();
        private final LongArrayList parentKoids = new LongArrayList();
        private final LongArrayList committedBytes = new LongArrayList();
        private final LongArrayList populatedBytes = new LongArrayList();
        private boolean hasPopulatedBytes;
        private long roomBytes = Limits.MAX_VALUE;

        /** The populated bytes may be {@link Tree#ABSENT}. The parser gives the place of a fault. */
        void add(JsonParser parser, long koid, long nameIndex, long parentKoid, long committed, long populated) {
            roomBytes -= Math.max(committed, populated);
            if (roomBytes < 0) {
                throw Json.fault(
                        parser, "the VMOs add up to more than the limit of " + Unit.BYTES.format(Limits.MAX_VALUE));
            }
            koids.add(koid);
            nameIndexes.add(nameIndex);
            parentKoids.add(parentKoid);
            committedBytes.add(committed);
            populatedBytes.add(populated == Tree.ABSENT ? committed : populated);
            hasPopulatedBytes |= populated != Tree.ABSENT;
        }

        VmoTable build(JsonParser parser, List<String> names) {
            for (int row = 0; row < koids.size(); row++) {
                if (nameIndexes.get(row) >= names.size()) {
                    throw Json.fault(
                            parser,
                            "VMO " + koids.get(row) + " has the name index " + nameIndexes.get(row)
                                    + ", but VmoNames has " + Unit.countOf(names.size(), "name"));
                }
            }
            return new VmoTable(this, names);
        }

        /** Indexes a row whose koid is new, and moves it up over any that were not. */
        private void keepIfFirst(int row, LongIntHashMap rowOfKoid) {
            int kept = rowOfKoid.size();
            if (rowOfKoid.putIfAbsent(koids.get(row), kept) && kept < row) {
                for (LongArrayList column : List.of(nameIndexes, parentKoids, committedBytes, populatedBytes)) {
                    column.set(kept, column.get(row));
                }
            }
        }
    }
}
