package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.LongArrayList;
import dev.memtally.format.Json;
import dev.memtally.format.fuchsia.DeviceCapture.HeldKoids;
import dev.memtally.format.fuchsia.DeviceCapture.StatedBucket;
import dev.memtally.model.Moment;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/**
 * Turns the {@code CompleteDigest} of {@code ffx --machine json profile memory} back into a capture. Its figures for
 * processes are passed over, as they follow from the VMOs.
 */
final class DigestParser {
    private static final String DIGEST = "CompleteDigest";

    private final JsonParser parser;
    private final Map<String, Integer> nameIndexes = new LinkedHashMap<>();
    private final List<StatedBucket> buckets = new ArrayList<>();
    private Moment moment = Moment.UNKNOWN;
    private @Nullable Map<String, Long> kernel;
    private Map<String, Long> compression = Map.of();
    private @Nullable List<HeldKoids> processes;
    private VmoTable.@Nullable Builder vmos;
    private long undigestedBytes = Tree.ABSENT;

    private DigestParser(JsonParser parser) {
        this.parser = parser;
    }

    static DeviceCapture parse(JsonParser parser) {
        return new DigestParser(parser).read();
    }

    private DeviceCapture read() {
        Json.expectObject(parser, DIGEST);
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            if (!Json.isNull(parser)) {
                readMember(key);
            }
        }
        var stats = new KernelStats(Json.required(parser, kernel, DIGEST, "kernel"), compression);
        // ffx has already taken the listed VMOs off the kernel's count.
        long orphanedBytes = stats.vmoBytes();
        return new DeviceCapture(
                moment,
                stats,
                Json.required(parser, processes, DIGEST, "processes"),
                Json.required(parser, vmos, DIGEST, "vmos").build(parser, List.copyOf(nameIndexes.keySet())),
                orphanedBytes,
                List.of(),
                buckets,
                undigestedBytes);
    }

    private void readMember(String key) {
        switch (key) {
            case "time" -> moment = Moment.sinceBoot(Values.number(parser, key));
            case "kernel" -> kernel = KernelStats.readKernel(parser);
            case "kmem_stats_compression" -> compression = KernelStats.readCompression(parser);
            case "total_undigested" -> undigestedBytes = Values.bytes(parser, key);
            case "processes" -> processes = readProcesses();
            case "vmos" -> vmos = readVmos();
            case "buckets" -> readBuckets();
            default -> parser.skipChildren();
        }
    }

    private List<HeldKoids> readProcesses() {
        Json.expectArray(parser, "processes");
        var all = new ArrayList<HeldKoids>();
        while (Json.nextElement(parser)) {
            Holder process = readHolder("a process", "koid");
            all.add(new HeldKoids(ProcessInfo.named(process.number(), process.name()), process.vmoKoids()));
        }
        return all;
    }

    private void readBuckets() {
        Json.expectArray(parser, "buckets");
        while (Json.nextElement(parser)) {
            Holder bucket = readHolder("a bucket", "size");
            buckets.add(new StatedBucket(bucket.name(), bucket.number(), bucket.vmoKoids()));
        }
    }

    // {"koid":1033,"name":"fxfs.cm","vmos":[3253,1171],...}   {"name":"Graphics","size":4096,"vmos":[3180]}
    private Holder readHolder(String what, String numberKey) {
        Json.expectObject(parser, what);
        String name = null;
        Long number = null;
        LongArrayList koids = null;
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            if (key.equals(numberKey)) {
                number = Values.number(parser, key);
            } else if (key.equals("name")) {
                name = Values.text(parser, key);
            } else if (key.equals("vmos")) {
                koids = Values.koids(parser);
            } else {
                parser.skipChildren();
            }
        }
        return new Holder(
                Json.required(parser, name, what, "name"),
                Json.required(parser, number, what, numberKey),
                Json.required(parser, koids, what, "vmos"));
    }

    private VmoTable.Builder readVmos() {
        Json.expectArray(parser, "vmos");
        var rows = new VmoTable.Builder();
        while (Json.nextElement(parser)) {
            readVmo(rows);
        }
        return rows;
    }

    // {"koid":3510,"name":"heap","parent_koid":0,"committed_bytes":4096,"allocated_bytes":8192,"populated_bytes":null}
    private void readVmo(VmoTable.Builder rows) {
        Json.expectObject(parser, "a VMO");
        Long koid = null;
        String name = null;
        Long parentKoid = null;
        Long committedBytes = null;
        long populatedBytes = Tree.ABSENT;
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            switch (key) {
                case "koid" -> koid = Values.number(parser, key);
                case "name" -> name = Values.text(parser, key);
                case "parent_koid" -> parentKoid = Values.number(parser, key);
                case "committed_bytes" -> committedBytes = Values.number(parser, key);
                case "populated_bytes" ->
                    populatedBytes = Json.isNull(parser) ? Tree.ABSENT : Values.number(parser, key);
                default -> parser.skipChildren();
            }
        }
        rows.add(
                parser,
                Json.required(parser, koid, "a VMO", "koid"),
                nameIndexes.computeIfAbsent(Json.required(parser, name, "a VMO", "name"), unused -> nameIndexes.size()),
                Json.required(parser, parentKoid, "a VMO", "parent_koid"),
                Json.required(parser, committedBytes, "a VMO", "committed_bytes"),
                populatedBytes);
    }

    private record Holder(String name, long number, LongArrayList vmoKoids) {}
}
