package dev.memtally.format.chromium.heap;

import com.carrotsearch.hppc.LongArrayList;
import dev.memtally.format.Json;
import dev.memtally.model.Limits;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * One {@code heaps_v2} object. Its rows are complete; its maps may hold only what is new since the process's last one.
 *
 * <pre>
 * {"allocators":{"malloc":{"nodes":[2],"types":[0],"counts":[3],"sizes":[96]}},
 *  "maps":{"nodes":[{"id":2,"parent":1,"name_sid":7}],"types":[...],"strings":[{"id":7,"string":"pc:7f12"}]}}
 * </pre>
 */
final class HeapsV2 extends Heap {
    private final Map<String, Rows> allocators = new LinkedHashMap<>();
    private final List<Entry> frames = new ArrayList<>();
    private final List<Entry> types = new ArrayList<>();
    private final List<Entry> strings = new ArrayList<>();

    HeapsV2(JsonParser parser) {
        Json.expectObject(parser, "heaps_v2");
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            switch (key) {
                case "allocators" -> readAllocators(parser);
                case "maps" -> readMaps(parser);
                default -> parser.skipChildren();
            }
        }
    }

    /** Brings the process's maps up to date, so a process's heaps must come in time order. */
    @Override
    void addTo(HeapTrees trees, HeapMaps maps) {
        frames.forEach(frame -> maps.putFrame(frame.id(), frame.parentId(), frame.nameId()));
        types.forEach(type -> maps.putType(type.id(), type.nameId()));
        strings.forEach(string -> maps.putString(string.id(), string.text()));
        allocators.forEach((name, rows) -> {
            if (!rows.sizes.isEmpty()) {
                rows.addTo(trees.allocator(name, maps));
            }
        });
    }

    private void readAllocators(JsonParser parser) {
        Json.expectObject(parser, "a heap's allocators");
        for (String name = Json.nextKey(parser); name != null; name = Json.nextKey(parser)) {
            allocators.put(name, new Rows(parser));
        }
    }

    private void readMaps(JsonParser parser) {
        Json.expectObject(parser, "a heap's maps");
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            switch (key) {
                case "nodes" -> readEntries(parser, frames);
                case "types" -> readEntries(parser, types);
                case "strings" -> readEntries(parser, strings);
                default -> parser.skipChildren();
            }
        }
    }

    private static void readEntries(JsonParser parser, List<Entry> into) {
        Json.expectArray(parser, "a heap's map");
        while (Json.nextElement(parser)) {
            into.add(readEntry(parser));
        }
    }

    private static Entry readEntry(JsonParser parser) {
        Json.expectObject(parser, "an entry of a heap's map");
        long id = HeapMaps.NO_ID;
        long parentId = HeapMaps.NO_ID;
        long nameId = HeapMaps.NO_ID;
        String text = HeapMaps.UNKNOWN;
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            switch (key) {
                case "id" -> id = number(parser);
                case "parent" -> parentId = Json.isNull(parser) ? HeapMaps.NO_ID : number(parser);
                case "name_sid" -> nameId = number(parser);
                case "string" -> text = parser.getValueAsString(HeapMaps.UNKNOWN);
                default -> {}
            }
            parser.skipChildren();
        }
        if (id == HeapMaps.NO_ID) {
            throw Json.fault(parser, "an entry of a heap's map has no id");
        }
        return new Entry(id, parentId, nameId, text);
    }

    /** Chromium writes what does not fit 32 bits as a double: {@code 4294967296.0}. */
    private static long number(JsonParser parser) {
        if (parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT)) {
            return Math.round(parser.getDoubleValue());
        }
        Json.expect(parser, JsonToken.VALUE_NUMBER_INT, "a number in a heap");
        return parser.getLongValue();
    }

    /** An entry of any of the three maps. */
    private record Entry(long id, long parentId, long nameId, String text) {}

    /** One allocator's parallel arrays. A row's size is that of all its objects together. */
    private static final class Rows {
        private final LongArrayList frames = new LongArrayList();
        private final LongArrayList types = new LongArrayList();
        private final LongArrayList counts = new LongArrayList();
        private final LongArrayList sizes = new LongArrayList();

        Rows(JsonParser parser) {
            Json.expectObject(parser, "a heap's allocator");
            for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
                switch (key) {
                    case "nodes" -> readColumn(parser, frames, false);
                    case "types" -> readColumn(parser, types, false);
                    case "counts" -> readColumn(parser, counts, true);
                    case "sizes" -> readColumn(parser, sizes, true);
                    default -> parser.skipChildren();
                }
            }
            if (frames.size() != sizes.size() || !isWholeOrAbsent(types) || !isWholeOrAbsent(counts)) {
                throw Json.fault(parser, "a heap's nodes, types, counts and sizes differ in length");
            }
        }

        void addTo(HeapTrees.Allocator allocator) {
            for (int row = 0; row < sizes.size(); row++) {
                long count = counts.isEmpty() ? Tree.ABSENT : counts.get(row);
                long type = types.isEmpty() ? HeapMaps.NO_ID : types.get(row);
                allocator.addRow(frames.get(row), type, sizes.get(row), count);
            }
        }

        private boolean isWholeOrAbsent(LongArrayList column) {
            return column.isEmpty() || column.size() == sizes.size();
        }

        private static void readColumn(JsonParser parser, LongArrayList into, boolean isAmount) {
            Json.expectArray(parser, "a heap's column");
            while (Json.nextElement(parser)) {
                long value = number(parser);
                if (isAmount && (value < 0 || value > Limits.MAX_VALUE)) {
                    throw Json.fault(parser, "a size or count in a heap is negative or impossibly large");
                }
                into.add(value);
            }
        }
    }
}
