package dev.memtally.format.chromium.json;

import dev.memtally.format.Json;
import dev.memtally.format.chromium.ProcessDump;
import dev.memtally.format.chromium.ProcessTotals;
import dev.memtally.format.chromium.Regions;
import dev.memtally.format.chromium.TraceNames;
import dev.memtally.format.chromium.graph.Listing;
import dev.memtally.format.chromium.heap.Heap;
import dev.memtally.model.Attribute;
import dev.memtally.model.Limits;
import dev.memtally.model.Snapshot.Detail;
import dev.memtally.model.Unit;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads the {@code dumps} argument of a memory event. */
public final class JsonDumps {
    /** In the order of {@link Regions.Region#bytes}. */
    private static final JsonKeys BYTE_STATS = new JsonKeys("pc", "pd", "sc", "sd", "pss", "sw");

    private static final JsonKeys REGION = new JsonKeys("sa", "sz", "pf", "mf", "bs");
    private static final int START = 0;
    private static final int SIZE = 1;
    private static final int PROTECTION = 2;
    private static final int PATH = 3;

    private final TraceNames names;
    private final Listing.Builder listing = new Listing.Builder();
    private final JsonAllocators allocators;

    public JsonDumps(TraceNames names) {
        this.names = names;
        allocators = new JsonAllocators(names, listing);
    }

    /** Reads an object, or a string that holds one as Cobalt's tools write it; null for anything else. */
    @Nullable
    ProcessDump read(JsonParser parser) {
        if (parser.hasToken(JsonToken.VALUE_STRING)) {
            byte[] text = parser.getString().strip().getBytes(StandardCharsets.UTF_8);
            return text.length > 0 && text[0] == '{' ? read(text, 0, text.length) : null;
        }
        return Json.entersObject(parser) ? readObject(parser) : null;
    }

    public ProcessDump read(byte[] json, int offset, int length) {
        try (JsonParser parser = Json.parser(json, offset, length)) {
            parser.nextToken();

            return readObject(parser);
        }
    }

    ProcessDump readObject(JsonParser parser) {
        Json.expectObject(parser, "dumps");
        var dump = new ProcessDump();
        boolean hasAllocators = false;
        Heap heapV2 = null;
        Regions regions = null;
        listing.clear();
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            switch (key) {
                case "level_of_detail" -> dump.detail = detailOf(parser.getValueAsString(""));
                case "allocators" -> hasAllocators |= allocators.readNodes(parser);
                case "allocators_graph" -> hasAllocators |= allocators.readEdges(parser);
                case "process_totals" -> dump.totals = readTotals(parser);
                case "process_mmaps" -> regions = readRegions(parser);
                case "heaps_v2" -> heapV2 = Json.entersObject(parser) ? Heap.readV2(parser) : null;
                case "heaps" -> dump.heap = Json.entersObject(parser) ? Heap.readLegacy(parser, Hex::bytesOf) : null;
                default -> {}
            }
            parser.skipChildren();
        }
        dump.heap = heapV2 != null ? heapV2 : dump.heap;
        if (regions != null) {
            dump.mappings = regions.toTree(names.mappings);
            dump.frameLabels = dump.heap != null ? regions.toFrameLabels() : null;
        }
        Listing listed = hasAllocators ? listing.build() : null;
        // The profiler's stand-in allocators repeat its sampled totals, and would clash with the real nodes.
        dump.isSideEvent = heapV2 != null && dump.totals == null && (listed == null || !listed.hasGuids());
        dump.allocators = dump.isSideEvent ? null : listed;
        return dump;
    }

    private static Detail detailOf(String level) {
        return switch (level) {
            case "background" -> Detail.BACKGROUND;
            case "light" -> Detail.LIGHT;
            case "detailed" -> Detail.DETAILED;
            default -> Detail.UNSTATED;
        };
    }

    // {"private_footprint_bytes":"3ef2000","peak_resident_set_size":"ef37000","is_peak_rss_resettable":true}
    private static @Nullable ProcessTotals readTotals(JsonParser parser) {
        if (!Json.entersObject(parser)) {
            return null;
        }
        var totals = new ProcessTotals();
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            switch (key) {
                case "resident_set_bytes" -> totals.residentBytes = Hex.bytesOf(parser);
                case "peak_resident_set_size", "peak_resident_set_bytes" ->
                    totals.peakResidentBytes = Hex.bytesOf(parser);
                case "private_footprint_bytes" -> totals.privateFootprintBytes = Hex.bytesOf(parser);
                default -> {
                    long bytes = Hex.of(parser);
                    if (Limits.isFigure(bytes)) {
                        totals.extras.add(Attribute.of(key, bytes, Unit.BYTES));
                    }
                }
            }
        }
        return totals;
    }

    // {"vm_regions":[{"sa":"7f00","sz":"1000","pf":6,"mf":"","bs":{"pd":"1000","pss":"1000"}}]}
    private static Regions readRegions(JsonParser parser) {
        var regions = new Regions();
        if (Json.entersObject(parser)) {
            for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
                if (key.equals("vm_regions") && parser.isExpectedStartArrayToken()) {
                    while (Json.nextElement(parser)) {
                        readRegion(parser, regions.add());
                    }
                }
                parser.skipChildren();
            }
        }
        return regions;
    }

    private static void readRegion(JsonParser parser, Regions.Region region) {

        for (int key = REGION.firstOfElement(parser, "a region"); key != JsonKeys.END; key = REGION.next(parser)) {
            switch (key) {
                case START -> region.start = Hex.of(parser);
                case SIZE -> region.virtualBytes = Hex.of(parser);
                case PROTECTION -> region.protection = parser.getValueAsLong();
                case PATH -> region.path = parser.getValueAsString("");
                default -> readByteStats(parser, region.bytes);
            }
            parser.skipChildren();
        }
    }

    private static void readByteStats(JsonParser parser, long[] bytes) {
        if (Json.entersObject(parser)) {
            for (int key = BYTE_STATS.next(parser); key != JsonKeys.END; key = BYTE_STATS.next(parser)) {
                bytes[key] = Hex.bytesOf(parser);
            }
        }
    }
}
