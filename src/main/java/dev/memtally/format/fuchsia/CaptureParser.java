package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.LongArrayList;
import dev.memtally.format.Json;
import dev.memtally.format.fuchsia.DeviceCapture.HeldKoids;
import dev.memtally.model.Moment;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/**
 * Parses a capture as the device writes it: bare, or wrapped with the product's bucket definitions.
 *
 * <pre>
 * {"Capture":{"Time":5,"Kernel":{...},"Processes":[["koid","name","vmos"],[10,"app.cm",[21]]],"VmoNames":["heap"],
 *   "Vmos":[["koid","name","parent_koid","committed_bytes","allocated_bytes"],[21,0,0,4096,8192]]},"Buckets":[]}
 * </pre>
 */
final class CaptureParser {
    private static final String CAPTURE = "the capture";
    private static final List<String> PROCESS_COLUMNS = List.of("koid", "name", "vmos");
    private static final List<String> VMO_COLUMNS =
            List.of("koid", "name", "parent_koid", "committed_bytes", "populated_bytes");

    private final JsonParser parser;
    private final @Nullable DefinitionParser definitionParser;
    private Moment moment = Moment.UNKNOWN;
    private @Nullable Map<String, Long> kernel;
    private Map<String, Long> compression = Map.of();
    private @Nullable List<HeldKoids> processes;
    private @Nullable List<String> vmoNames;
    private VmoTable.@Nullable Builder vmos;
    private List<BucketDefinition> definitions = List.of();
    private @Nullable DeviceCapture digest;

    private CaptureParser(JsonParser parser, @Nullable DefinitionParser definitionParser) {
        this.parser = parser;
        this.definitionParser = definitionParser;
    }

    /** Reads the object at the current token. With no parser for them, its bucket definitions are passed over. */
    static DeviceCapture parse(JsonParser parser, @Nullable DefinitionParser definitionParser) {
        var document = new CaptureParser(parser, definitionParser);
        document.readObject();
        return document.digest != null ? document.digest : document.toCapture();
    }

    private void readObject() {
        Json.expectObject(parser, CAPTURE);
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            switch (key) {
                case "Capture" -> readObject();
                case "CompleteDigest" -> digest = DigestParser.parse(parser);
                case "Time" -> moment = Moment.sinceBoot(Values.number(parser, key));
                case "Kernel" -> kernel = KernelStats.readKernel(parser);
                case "kmem_stats_compression" -> compression = KernelStats.readCompression(parser);
                case "Processes" -> processes = readProcesses();
                case "VmoNames" -> vmoNames = readNames();
                case "Vmos" -> vmos = readVmos();
                case "Buckets" -> readDefinitions();
                default -> parser.skipChildren();
            }
        }
    }

    private DeviceCapture toCapture() {
        var stats = new KernelStats(Json.required(parser, kernel, CAPTURE, "Kernel"), compression);
        VmoTable table = Json.required(parser, vmos, CAPTURE, "Vmos")
                .build(parser, Json.required(parser, vmoNames, CAPTURE, "VmoNames"));
        return new DeviceCapture(
                moment,
                stats,
                Json.required(parser, processes, CAPTURE, "Processes"),
                table,
                Math.max(0, stats.vmoBytes() - table.totalCommittedBytes()),
                definitions,
                List.of(),
                Tree.ABSENT);
    }

    private void readDefinitions() {
        if (definitionParser == null || Json.isNull(parser)) {
            parser.skipChildren();
        } else {
            definitions = definitionParser.read(parser);
        }
    }

    private List<String> readNames() {
        Json.expectArray(parser, "VmoNames");
        var names = new ArrayList<String>();
        while (Json.nextElement(parser)) {
            names.add(Values.text(parser, "a VMO's name"));
        }
        return names;
    }

    private List<HeldKoids> readProcesses() {
        var table = new JsonTable(parser, "Processes", PROCESS_COLUMNS, PROCESS_COLUMNS.size());
        var rows = new ArrayList<HeldKoids>();
        while (table.nextRow()) {
            rows.add(readProcess(table));
        }
        return rows;
    }

    private HeldKoids readProcess(JsonTable table) {
        long koid = 0;
        String name = "";
        var held = new LongArrayList();
        for (int column = table.nextCell(); column != JsonTable.END_OF_ROW; column = table.nextCell()) {
            switch (column) {
                case 0 -> koid = Values.number(parser, "a process's koid");
                case 1 -> name = Values.text(parser, "a process's name");
                default -> held = Values.koids(parser);
            }
        }
        return new HeldKoids(ProcessInfo.named(koid, name), held);
    }

    private VmoTable.Builder readVmos() {
        var table = new JsonTable(parser, "Vmos", VMO_COLUMNS, VMO_COLUMNS.indexOf("populated_bytes"));
        var rows = new VmoTable.Builder();
        long[] cells = {0, 0, 0, 0, Tree.ABSENT};
        while (table.nextRow()) {
            readVmo(table, cells, rows);
        }
        return rows;
    }

    private void readVmo(JsonTable table, long[] cells, VmoTable.Builder rows) {
        for (int column = table.nextCell(); column != JsonTable.END_OF_ROW; column = table.nextCell()) {
            cells[column] = Values.number(parser, VMO_COLUMNS.get(column));
        }
        rows.add(parser, cells[0], cells[1], cells[2], cells[3], cells[4]);
    }
}
