package dev.memtally.format.chromium.json;

import dev.memtally.format.Json;
import dev.memtally.format.chromium.ProcessDump;
import dev.memtally.format.chromium.TraceNames;
import dev.memtally.format.chromium.TracePart;
import dev.memtally.format.chromium.heap.LegacyNames;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/** Reads trace events. Keys come in any order, so what an event is can only be decided at its end. */
final class JsonEvents {
    private static final JsonKeys EVENT = new JsonKeys("ph", "pid", "ts", "id", "name", "args");
    private static final int PHASE = 0;
    private static final int PID = 1;
    private static final int TIME = 2;
    private static final int ID = 3;
    private static final int NAME = 4;

    private static final JsonKeys ARGS = new JsonKeys("dumps", "name", "stackFrames", "typeNames", "labels");
    private static final int ARG_DUMPS = 0;
    private static final int ARG_NAME = 1;
    private static final int ARG_FRAMES = 2;
    private static final int ARG_TYPES = 3;

    private final JsonDumps dumps;
    private final TracePart part;

    JsonEvents(TraceNames names, TracePart part) {
        this.dumps = new JsonDumps(names);
        this.part = part;
    }

    // {"ph":"v","pid":20,"id":"0x1","ts":5007,"args":{"dumps":{...}}}
    void read(JsonParser parser) {
        Json.expectObject(parser, "an event");
        var event = new Event();
        for (int key = EVENT.next(parser); key != JsonKeys.END; key = EVENT.next(parser)) {
            switch (key) {
                case PHASE -> event.phase = parser.getValueAsString("");
                case PID -> event.pid = Json.isNull(parser) ? -1 : parser.getValueAsLong(-1);
                case TIME -> event.nanos = nanosOf(parser);
                case ID -> event.id = parser.getValueAsString();
                case NAME -> event.name = parser.getValueAsString("");
                default -> readArgs(parser, event);
            }
            parser.skipChildren();
        }
        if (event.phase.equals("M")) {
            addMetadata(event);
        } else if (event.dump != null && (event.phase.equals("v") || event.phase.isEmpty())) {
            addDump(parser, event, event.dump);
        }
    }

    private static long nanosOf(JsonParser parser) {
        double micros = Json.isNull(parser) ? Double.NaN : parser.getValueAsDouble(Double.NaN);
        return Double.isNaN(micros) ? ProcessDump.NO_TIME : Math.round(micros * 1000);
    }

    private void readArgs(JsonParser parser, Event event) {
        if (!Json.entersObject(parser)) {
            return;
        }
        for (int key = ARGS.next(parser); key != JsonKeys.END; key = ARGS.next(parser)) {
            switch (key) {
                case ARG_DUMPS -> event.dump = dumps.read(parser);
                case ARG_NAME -> event.processName = parser.getValueAsString("");
                case ARG_FRAMES -> event.heapNames = LegacyNames.readFrames(parser);
                case ARG_TYPES -> event.heapNames = LegacyNames.readTypes(parser);
                default -> event.labels = parser.getValueAsString("");
            }
            parser.skipChildren();
        }
    }

    // {"ph":"M","pid":20,"name":"process_name","args":{"name":"Renderer"}}
    private void addMetadata(Event event) {
        switch (event.name) {
            case "process_name" -> part.processes.name(event.pid, event.processName);
            case "process_labels" -> part.processes.label(event.pid, event.labels);
            default -> {}
        }
        LegacyNames heapNames = event.heapNames;
        if (heapNames != null) {
            part.heapNames.add(profiles -> profiles.add(event.pid, heapNames));
        }
    }

    private void addDump(JsonParser parser, Event event, ProcessDump dump) {
        if (event.phase.isEmpty() || event.pid < 0 || event.nanos < 0) {
            throw Json.fault(parser, "a dump needs a phase, a number for its pid, and a time that is not negative");
        }
        dump.pid = event.pid;
        dump.nanos = event.nanos;
        dump.dumpId = Objects.requireNonNullElse(event.id, "at " + event.nanos);
        part.dumps.add(dump);
    }

    private static final class Event {
        String phase = "";
        String name = "";
        long pid = -1;
        long nanos = ProcessDump.NO_TIME;
        String processName = "";
        String labels = "";

        @Nullable
        String id;

        @Nullable
        ProcessDump dump;

        @Nullable
        LegacyNames heapNames;
    }
}
