package dev.memtally.format.chromium.proto;

import static dev.memtally.format.chromium.proto.Wire.BYTES;
import static dev.memtally.format.chromium.proto.Wire.NUMBER;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.memtally.format.chromium.ProcessDump;
import dev.memtally.format.chromium.TraceNames;
import dev.memtally.format.chromium.json.JsonDumps;
import java.io.IOException;
import java.util.List;
import tools.jackson.core.JacksonException;

/** Picks out the track events in which the heap profiler wraps a JSON memory event, with its dumps as text. */
final class ProtoSideEvent {
    // TrackEvent
    private static final int ANNOTATION = 4 << 3 | BYTES;
    private static final int LEGACY_EVENT = 6 << 3 | BYTES;

    // LegacyEvent
    private static final int PHASE = 2 << 3 | NUMBER;
    private static final int ID = 6 << 3 | NUMBER;
    private static final int PID = 18 << 3 | NUMBER;

    // DebugAnnotation
    private static final int JSON_VALUE = 9 << 3 | BYTES;
    private static final int NAME = 10 << 3 | BYTES;

    private static final byte[] NO_JSON = {};

    private byte[] json = NO_JSON;
    private int phase;
    private long id;
    private long pid;

    private ProtoSideEvent() {}

    /** Reads a track event; the list is empty for any other than the profiler's. */
    static List<ProcessDump> read(CodedInputStream in, TraceNames names) throws IOException {
        var event = new ProtoSideEvent();
        int limit = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case ANNOTATION -> event.readAnnotation(in);
                case LEGACY_EVENT -> event.readLegacyEvent(in);
                default -> in.skipField(tag);
            }
        }
        in.popLimit(limit);
        return event.phase == 'v' && event.json.length > 0 ? List.of(event.toDump(names)) : List.of();
    }

    /** A name may be interned. A memory event has no other argument that is JSON, so it is not looked up. */
    private void readAnnotation(CodedInputStream in) throws IOException {
        byte[] value = NO_JSON;
        boolean mayBeDumps = true;
        int limit = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case JSON_VALUE -> value = in.readByteArray();
                case NAME -> mayBeDumps = in.readString().equals("dumps");
                default -> in.skipField(tag);
            }
        }
        in.popLimit(limit);
        json = mayBeDumps && value.length > 0 ? value : json;
    }

    private void readLegacyEvent(CodedInputStream in) throws IOException {
        int limit = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case PHASE -> phase = in.readInt32();
                case ID -> id = in.readUInt64();
                case PID -> pid = Wire.readPid(in);
                default -> in.skipField(tag);
            }
        }
        in.popLimit(limit);
    }

    private ProcessDump toDump(TraceNames names) throws InvalidProtocolBufferException {
        try {
            ProcessDump dump = new JsonDumps(names).read(json, 0, json.length);
            dump.pid = pid;
            dump.dumpId = "event " + id;
            return dump;
        } catch (JacksonException damage) {
            throw new InvalidProtocolBufferException(damage);
        }
    }
}
