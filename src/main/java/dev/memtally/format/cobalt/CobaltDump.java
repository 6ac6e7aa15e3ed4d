package dev.memtally.format.cobalt;

import dev.memtally.format.Json;
import dev.memtally.model.Capture;
import dev.memtally.model.Limits;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonParser;

/** Reads one dump. Its keys may be sorted, and any number may be written as a double, the pid too. */
final class CobaltDump {
    static final String PROCESSES = "process_dumps";
    static final String DRAFT_ALLOCATORS = "allocators_dumps";

    private static final List<String> PROCESS_TYPES =
            List.of("", "Browser", "Renderer", "GPU", "Utility", "Plugin", "ARC");
    private static final Map<String, Metric> SYSTEM_FIGURES = Map.of(
            "resident_set_bytes", Metric.RESIDENT,
            "resident_set_kb", Metric.RESIDENT,
            "gpu_memory_kb", Metric.GPU,
            "private_footprint_kb", Metric.PRIVATE_FOOTPRINT,
            "shared_footprint_kb", Metric.SHARED_FOOTPRINT,
            "private_footprint_swap_kb", Metric.SWAP,
            "pss_kb", Metric.PSS,
            "swap_pss_kb", Metric.SWAP_PSS);

    private final JsonParser parser;
    private final Snapshot.Builder snapshot = Snapshot.builder();
    private final Map<Long, ProcessInfo> processes = new LinkedHashMap<>();

    private CobaltDump(JsonParser parser) {
        this.parser = parser;
    }

    static CobaltDump read(JsonParser parser) {
        var dump = new CobaltDump(parser);
        // The first draft has one process, whose parts are at the top level.
        dump.readProcess();
        if (dump.processes.isEmpty()) {
            throw Json.fault(parser, "this Cobalt dump has no process with any figure");
        }
        return dump;
    }

    void addTo(Capture.Builder capture) {
        processes.values().forEach(capture::process);
        capture.snapshot(snapshot.build());
    }

    // {"pid":4100.0,"process_type":1,"os_dump":{...},"chrome_allocator_dumps":{...}}
    private void readProcess() {
        Json.expectObject(parser, "a dump or process");
        long pid = 0;
        long type = 0;
        var os = new TreeBuilder(1);
        var allocators = new CobaltAllocators();
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            switch (key) {
                case PROCESSES -> readProcesses();
                case "pid" -> pid = figure(key, 1);
                case "process_type" -> type = figure(key, 1);
                case "os_dump", "process_totals" -> readSystemFigures(key, os);
                case "chrome_allocator_dumps", DRAFT_ALLOCATORS -> readAllocators(key, allocators);
                default -> parser.skipChildren();
            }
        }
        add(
                ProcessInfo.named(pid, type < PROCESS_TYPES.size() ? PROCESS_TYPES.get((int) type) : ""),
                os.build(),
                allocators.build());
    }

    private void readProcesses() {
        Json.expectArray(parser, PROCESSES);
        while (Json.nextElement(parser)) {
            readProcess();
        }
    }

    private void add(ProcessInfo process, Tree os, Tree allocators) {
        if (os.metrics().isEmpty() && allocators.size() == 1) {
            return;
        }
        if (processes.putIfAbsent(process.pid(), process) != null) {
            throw Json.fault(parser, "two processes have the pid " + process.pid());
        }

        if (!os.metrics().isEmpty()) {
            snapshot.put(process.pid(), View.OS, os);
        }
        if (allocators.size() > 1) {
            snapshot.put(process.pid(), View.ALLOCATORS, allocators);
        }
    }

    // {"resident_set_kb":450000.0,"pss_kb":0.0}
    private void readSystemFigures(String part, TreeBuilder os) {
        Json.expectObject(parser, part);
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            Metric metric = SYSTEM_FIGURES.get(key);
            if (metric == null) {
                parser.skipChildren();
                continue;
            }
            long bytes = figure(key, key.endsWith("_kb") ? 1024 : 1);
            boolean isFailedQuery = metric == Metric.PSS && bytes == 0;
            os.set(Tree.ROOT, metric, isFailedQuery ? Tree.ABSENT : bytes);
        }
    }

    private void readAllocators(String part, CobaltAllocators allocators) {
        Json.expectObject(parser, part);
        for (String name = Json.nextKey(parser); name != null; name = Json.nextKey(parser)) {
            readEntries(allocators, allocators.node(name));
        }
    }

    // {"size":209715200.0}, or in the draft {"attrs":{"size":{"value":209715200}}}
    private void readEntries(CobaltAllocators allocators, int node) {
        Json.expectObject(parser, "an allocator");
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            if (key.equals("attrs")) {
                readEntries(allocators, node);
            } else if (parser.isExpectedStartObjectToken()) {
                readWrappedEntry(allocators, node, key);
            } else {
                readEntry(allocators, node, key);
            }
        }
    }

    private void readWrappedEntry(CobaltAllocators allocators, int node, String name) {
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            if (key.equals("value")) {
                readEntry(allocators, node, name);
            }
            parser.skipChildren();
        }
    }

    private void readEntry(CobaltAllocators allocators, int node, String name) {
        switch (name) {
            case "size" -> allocators.set(node, Metric.SIZE, figure(name, 1));
            case "effective_size" -> allocators.set(node, Metric.EFFECTIVE_SIZE, figure(name, 1));
            case "object_count" -> allocators.set(node, Metric.COUNT, figure(name, 1));
            default -> {
                if (parser.skipChildren().currentToken().isNumeric()) {
                    allocators.addAttribute(node, name, Math.round(parser.getDoubleValue()));
                }
            }
        }
    }

    private long figure(String name, int scale) {
        long value = parser.currentToken().isNumeric() ? Math.round(parser.getDoubleValue() * scale) : -1;
        if (!Limits.isFigure(value)) {
            throw Json.fault(parser, "expected " + name + " to be a number, neither negative nor beyond any real one");
        }
        return value;
    }
}
