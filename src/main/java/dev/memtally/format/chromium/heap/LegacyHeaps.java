package dev.memtally.format.chromium.heap;

import dev.memtally.format.Json;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/**
 * The {@code heaps} of traces from 2015 to 2017. Frames and types are keys into {@link LegacyNames}.
 *
 * <pre>
 * {"malloc":{"entries":[{"bt":"","size":"3000","count":"40"},{"bt":"1","size":"1000"},{"bt":"","type":"2","size":"800"}]}}
 * </pre>
 */
final class LegacyHeaps extends Heap {
    private final Map<String, List<Entry>> allocators = new LinkedHashMap<>();

    LegacyHeaps(JsonParser parser, ToLongFunction<JsonParser> hexFigure) {
        Json.expectObject(parser, "heaps");
        for (String name = Json.nextKey(parser); name != null; name = Json.nextKey(parser)) {
            allocators.put(name, readEntries(parser, hexFigure));
        }
    }

    @Override
    void addTo(HeapTrees trees, HeapMaps maps) {
        allocators.forEach((name, entries) -> {
            if (entries.isEmpty()) {
                return;
            }
            if (entries.get(0).frame() != null) {
                addInclusive(entries, trees.allocator(name, maps), maps);
            } else {
                addTotalAndOwnSizes(entries, trees.allocator(name, maps), maps);
            }
        });
    }

    /** An entry includes those of its callees, and one with a type is a slice of the one without. */
    private static void addInclusive(List<Entry> entries, HeapTrees.Allocator allocator, HeapMaps maps) {
        var seen = new HashSet<List<Long>>();
        for (Entry entry : entries) {
            long frame = entry.frameId(maps);
            long type = maps.idOf(entry.type());
            if (!seen.add(List.of(frame, type))) {
                continue;
            }
            if (frame == HeapMaps.NO_ID) {
                allocator.addToType(type, entry.sizeBytes(), entry.count());
            }
            if (type == HeapMaps.NO_ID && (frame == HeapMaps.NO_ID || allocator.hasOwnNode(frame))) {
                allocator.addToStack(allocator.nodeOf(frame), entry.sizeBytes(), entry.count());
            }
        }
        allocator.makeFiguresExclusive();
    }

    /** The oldest variant: the allocator's total, and then what each stack allocated itself. */
    private static void addTotalAndOwnSizes(List<Entry> entries, HeapTrees.Allocator allocator, HeapMaps maps) {
        long unlistedBytes = entries.get(0).sizeBytes();
        long unlistedCount = entries.get(0).count();
        for (Entry entry : entries.subList(1, entries.size())) {
            allocator.addRow(entry.frameId(maps), maps.idOf(entry.type()), entry.sizeBytes(), entry.count());
            unlistedBytes = less(unlistedBytes, entry.sizeBytes());
            unlistedCount = less(unlistedCount, entry.count());
        }
        allocator.addRow(HeapMaps.NO_ID, HeapMaps.NO_ID, unlistedBytes, unlistedCount);
    }

    private static long less(long whole, long part) {
        return whole == Tree.ABSENT || part == Tree.ABSENT ? whole : Math.max(0, whole - part);
    }

    private static List<Entry> readEntries(JsonParser parser, ToLongFunction<JsonParser> hexFigure) {
        Json.expectObject(parser, "a heap's allocator");
        var entries = new ArrayList<Entry>();
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            if (key.equals("entries") && parser.isExpectedStartArrayToken()) {
                while (Json.nextElement(parser)) {
                    entries.add(readEntry(parser, hexFigure));
                }
            }
            parser.skipChildren();
        }
        return entries;
    }

    private static Entry readEntry(JsonParser parser, ToLongFunction<JsonParser> hexFigure) {
        Json.expectObject(parser, "a heap's entry");
        String frame = null;
        String type = "";
        long sizeBytes = Tree.ABSENT;
        long count = Tree.ABSENT;
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            switch (key) {
                case "bt" -> frame = parser.getValueAsString();
                case "type" -> type = parser.getValueAsString("");
                case "size" -> sizeBytes = hexFigure.applyAsLong(parser);
                case "count" -> count = hexFigure.applyAsLong(parser);
                default -> {}
            }
            parser.skipChildren();
        }
        if (sizeBytes == Tree.ABSENT) {
            throw Json.fault(parser, "a heap's entry has no size");
        }
        return new Entry(frame, type, sizeBytes, count);
    }

    /** The type is empty, and the count {@link Tree#ABSENT}, where the entry has none. */
    private record Entry(@Nullable String frame, String type, long sizeBytes, long count) {
        long frameId(HeapMaps maps) {
            return maps.idOf(Objects.requireNonNullElse(frame, ""));
        }
    }
}
