package dev.memtally.format.fuchsia;

import dev.memtally.format.Json;
import dev.memtally.model.Attribute;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.core.JsonParser;

/** The kernel's counters for the whole device. */
final class KernelStats {
    private static final List<Counter> OWN_MEMORY = List.of(
            bytes("wired", "wired"),
            bytes("total_heap", "heap"),
            bytes("mmu", "mmu"),
            bytes("ipc", "ipc"),
            bytes("other", "other"));
    private static final List<Counter> TOTALS =
            List.of(bytes("total", "RAM"), bytes("free", "Free"), bytes("vmo", "VMOs"));

    /** Parts of the counters above, so they are shown beside the trees and never added. */
    private static final List<Counter> OVERLAPPING = List.of(
            bytes("free_heap", "Unused kernel heap"),
            bytes("vmo_pager_total", "[Addl]PagerTotal"),
            bytes("vmo_pager_newest", "[Addl]PagerNewest"),
            bytes("vmo_pager_oldest", "[Addl]PagerOldest"),
            bytes("vmo_discardable_locked", "[Addl]DiscardableLocked"),
            bytes("vmo_discardable_unlocked", "[Addl]DiscardableUnlocked"),
            bytes("vmo_reclaim_disabled", "Reclaim disabled"),
            bytes("zram_compressed_total", "ZRAM compressed"),
            bytes("zram_uncompressed", "ZRAM before compression"),
            bytes("zram_fragmentation", "ZRAM fragmentation"));

    private static final List<Counter> COMPRESSION = List.of(
            bytes("compressed_storage_bytes", "[Addl]ZramCompressedBytes"),
            bytes("uncompressed_storage_bytes", "Before compression"),
            bytes("compressed_fragmentation_bytes", "Compression fragmentation"),
            new Counter("total_page_compression_attempts", "Page compressions tried", Unit.COUNT),
            new Counter("failed_page_compression_attempts", "Page compressions failed", Unit.COUNT),
            new Counter("total_page_decompressions", "Page decompressions", Unit.COUNT));

    private final Map<String, Long> counters;

    KernelStats(Map<String, Long> kernel, Map<String, Long> compression) {
        counters = new HashMap<>(kernel);
        counters.putAll(compression);
    }

    static Map<String, Long> readKernel(JsonParser parser) {
        var required = new ArrayList<>(TOTALS);
        required.addAll(OWN_MEMORY);
        return read(parser, "Kernel", required, OVERLAPPING);
    }

    static Map<String, Long> readCompression(JsonParser parser) {
        return Json.isNull(parser) ? Map.of() : read(parser, "kmem_stats_compression", List.of(), COMPRESSION);
    }

    long totalBytes() {
        return value("total");
    }

    long freeBytes() {
        return value("free");
    }

    long vmoBytes() {
        return value("vmo");
    }

    /** What the kernel uses itself, outside VMOs. */
    long ownBytes() {
        long sum = 0;
        for (Counter part : OWN_MEMORY) {
            sum += value(part.key());
        }
        return sum;
    }

    /** The process that Fuchsia's tools call {@code kernel}. */
    Tree tree(long orphanedBytes) {
        var tree = new TreeBuilder();
        for (Counter part : OWN_MEMORY) {
            tree.set(tree.append(Tree.ROOT, part.label()), Metric.SIZE, value(part.key()));
        }
        tree.set(tree.append(Tree.ROOT, "vmo"), Metric.SIZE, orphanedBytes);
        tree.rollUp().set(Tree.ROOT, Metric.TOTAL, totalBytes()).set(Tree.ROOT, Metric.FREE, freeBytes());
        return withOverlappingFigures(tree.build());
    }

    Tree withOverlappingFigures(Tree tree) {
        return tree.withAttributes(node -> node == Tree.ROOT ? overlappingFigures() : List.of());
    }

    private List<Attribute> overlappingFigures() {
        return Stream.concat(OVERLAPPING.stream(), COMPRESSION.stream())
                .filter(counter -> counters.containsKey(counter.key()))
                .map(counter -> Attribute.of(counter.label(), value(counter.key()), counter.unit()))
                .toList();
    }

    private long value(String key) {
        return counters.getOrDefault(key, 0L);
    }

    private static Map<String, Long> read(
            JsonParser parser, String what, List<Counter> required, List<Counter> optional) {
        Json.expectObject(parser, what);
        var values = new HashMap<String, Long>();
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            if (!Json.isNull(parser) && (has(required, key) || has(optional, key))) {
                values.put(key, Values.bytes(parser, key));
            } else {
                parser.skipChildren();
            }
        }
        for (Counter counter : required) {
            Json.required(parser, values.get(counter.key()), what, counter.key());
        }
        return values;
    }

    private static boolean has(List<Counter> counters, String key) {
        return counters.stream().anyMatch(counter -> counter.key().equals(key));
    }

    private static Counter bytes(String key, String label) {
        return new Counter(key, label, Unit.BYTES);
    }

    private record Counter(String key, String label, Unit unit) {}
}
