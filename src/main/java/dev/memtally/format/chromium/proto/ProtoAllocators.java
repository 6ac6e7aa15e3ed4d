package dev.memtally.format.chromium.proto;

import static dev.memtally.format.chromium.proto.Wire.BYTES;
import static dev.memtally.format.chromium.proto.Wire.NUMBER;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.memtally.format.chromium.ProcessDump;
import dev.memtally.format.chromium.TraceNames;
import dev.memtally.format.chromium.graph.AllocatorPath;
import dev.memtally.format.chromium.graph.Listing;
import dev.memtally.model.Snapshot.Detail;
import dev.memtally.model.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads Perfetto's {@code MemoryTrackerSnapshot}: allocator nodes and edges, which are most of a trace's bytes. */
final class ProtoAllocators {
    private static final int SNAPSHOT_LEVEL = 2 << 3 | NUMBER;
    private static final int SNAPSHOT_PROCESS = 3 << 3 | BYTES;

    private static final int PROCESS_PID = 1 << 3 | NUMBER;
    private static final int PROCESS_NODE = 2 << 3 | BYTES;
    private static final int PROCESS_EDGE = 3 << 3 | BYTES;

    private static final int NODE_ID = 1 << 3 | NUMBER;
    private static final int NODE_NAME = 2 << 3 | BYTES;
    private static final int NODE_WEAK = 3 << 3 | NUMBER;
    private static final int NODE_SIZE = 4 << 3 | NUMBER;
    private static final int NODE_ENTRY = 5 << 3 | BYTES;

    private static final int ENTRY_NAME = 1 << 3 | BYTES;
    private static final int ENTRY_UNITS = 2 << 3 | NUMBER;
    private static final int ENTRY_NUMBER = 3 << 3 | NUMBER;
    private static final int ENTRY_TEXT = 4 << 3 | BYTES;
    private static final int UNITS_BYTES = 1;

    private static final int EDGE_SOURCE = 1 << 3 | NUMBER;
    private static final int EDGE_TARGET = 2 << 3 | NUMBER;
    private static final int EDGE_IMPORTANCE = 3 << 3 | NUMBER;

    private final TraceNames.Caches names;
    private final Listing.Builder listing = new Listing.Builder();

    ProtoAllocators(TraceNames names) {
        this.names = names.ofThisThread();
    }

    List<ProcessDump> readSnapshot(CodedInputStream in) throws IOException {
        var dumps = new ArrayList<ProcessDump>();
        int level = 0;
        int outer = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case SNAPSHOT_LEVEL -> level = in.readEnum();
                case SNAPSHOT_PROCESS -> dumps.add(readProcess(in));
                default -> in.skipField(tag);
            }
        }
        in.popLimit(outer);
        for (ProcessDump dump : dumps) {
            dump.detail = detailOf(level);
        }
        return dumps;
    }

    private static Detail detailOf(int level) {
        return switch (level) {
            case 0 -> Detail.DETAILED;
            case 1 -> Detail.LIGHT;
            case 2 -> Detail.BACKGROUND;
            default -> Detail.UNSTATED;
        };
    }

    private ProcessDump readProcess(CodedInputStream in) throws IOException {
        var dump = new ProcessDump();
        listing.clear();
        int outer = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case PROCESS_PID -> dump.pid = Wire.readPid(in);
                case PROCESS_NODE -> readNode(in);
                case PROCESS_EDGE -> readEdge(in);
                default -> in.skipField(tag);
            }
        }
        in.popLimit(outer);
        dump.allocators = listing.build();
        return dump;
    }

    private void readNode(CodedInputStream in) throws IOException {
        AllocatorPath path = null;
        int outer = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case NODE_ID -> listing.guid(in.readUInt64());
                case NODE_NAME -> path = Wire.readName(in, names.allocators());
                case NODE_WEAK -> listing.weak(in.readBool());
                case NODE_SIZE -> listing.size(in.readUInt64());
                case NODE_ENTRY -> readEntry(in);
                default -> in.skipField(tag);
            }
        }
        in.popLimit(outer);
        if (path == null) {
            throw new InvalidProtocolBufferException("a node has no name");
        }
        listing.addNode(path);
    }

    private void readEntry(CodedInputStream in) throws IOException {
        String name = "";
        String text = null;
        long number = 0;
        Unit unit = Unit.COUNT;
        int outer = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case ENTRY_NAME -> name = Wire.readName(in, names.texts());
                case ENTRY_UNITS -> unit = in.readEnum() == UNITS_BYTES ? Unit.BYTES : Unit.COUNT;
                case ENTRY_NUMBER -> number = in.readUInt64();
                case ENTRY_TEXT -> text = Wire.readName(in, names.texts());
                default -> in.skipField(tag);
            }
        }
        in.popLimit(outer);
        if (text != null) {
            listing.text(name, text);
        } else {
            listing.number(name, unit, number);
        }
    }

    private void readEdge(CodedInputStream in) throws IOException {
        long source = 0;
        long target = 0;
        int importance = 0;
        int outer = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case EDGE_SOURCE -> source = in.readUInt64();
                case EDGE_TARGET -> target = in.readUInt64();
                case EDGE_IMPORTANCE -> importance = in.readInt32();
                default -> in.skipField(tag);
            }
        }
        in.popLimit(outer);
        listing.addEdge(source, target, importance);
    }
}
