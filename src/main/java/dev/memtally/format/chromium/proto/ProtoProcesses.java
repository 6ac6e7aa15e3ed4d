package dev.memtally.format.chromium.proto;

import static dev.memtally.format.chromium.proto.Wire.BYTES;
import static dev.memtally.format.chromium.proto.Wire.NUMBER;

import com.google.protobuf.CodedInputStream;
import dev.memtally.format.Diagnostics;
import dev.memtally.format.chromium.NameCache;
import dev.memtally.format.chromium.ProcessDump;
import dev.memtally.format.chromium.ProcessNames;
import dev.memtally.format.chromium.ProcessTotals;
import dev.memtally.format.chromium.Regions;
import dev.memtally.format.chromium.TraceNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/** Reads Perfetto's messages about processes: who they are, their totals and their memory maps. */
final class ProtoProcesses {
    /** The first field of every message here that is about one process. */
    private static final int PID = 1 << 3 | NUMBER;

    /** The first field of those that list processes. */
    private static final int PROCESS = 1 << 3 | BYTES;

    private static final int STATS_PRIVATE_FOOTPRINT = 13 << 3 | NUMBER;
    private static final int STATS_PEAK_RESIDENT = 14 << 3 | NUMBER;

    private static final int TRACK_PROCESS = 3 << 3 | BYTES;
    private static final int DESCRIPTOR_ARGUMENT = 2 << 3 | BYTES;
    private static final int DESCRIPTOR_NAME = 6 << 3 | BYTES;
    private static final int DESCRIPTOR_LABEL = 8 << 3 | BYTES;
    private static final int TREE_ARGUMENT = 3 << 3 | BYTES;

    private static final int SMAPS_REGION = 2 << 3 | BYTES;
    private static final int SMAPS_PACKED_REGIONS = 3 << 3 | BYTES;
    private static final int REGION_PATH = 1 << 3 | BYTES;
    private static final int REGION_SIZE = 2 << 3 | NUMBER;
    private static final int REGION_PRIVATE_DIRTY = 3 << 3 | NUMBER;
    private static final int REGION_SWAP = 4 << 3 | NUMBER;
    private static final int REGION_CHROMIUM_PATH = 5 << 3 | BYTES;
    private static final int REGION_START = 6 << 3 | NUMBER;
    private static final int REGION_PROTECTION = 10 << 3 | NUMBER;
    private static final int REGION_PRIVATE_CLEAN = 11 << 3 | NUMBER;
    private static final int REGION_SHARED_DIRTY = 12 << 3 | NUMBER;
    private static final int REGION_SHARED_CLEAN = 13 << 3 | NUMBER;
    private static final int REGION_PSS = 15 << 3 | NUMBER;

    private final TraceNames names;
    private final NameCache<String> paths;
    private final ProcessNames processes;
    private final Diagnostics diagnostics;

    ProtoProcesses(TraceNames names, ProcessNames processes, Diagnostics diagnostics) {
        this.names = names;
        this.paths = names.ofThisThread().texts();
        this.processes = processes;
        this.diagnostics = diagnostics;
    }

    ProcessDump readSmaps(CodedInputStream in) throws IOException {
        var dump = new ProcessDump();
        var regions = new Regions();
        int outer = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case PID -> dump.pid = Wire.readPid(in);
                case SMAPS_REGION -> readRegion(in, regions.add());
                case SMAPS_PACKED_REGIONS -> {
                    diagnostics.warn(
                            "A memory map in Perfetto's packed form, which Memtally does not read, is left out.");
                    in.skipField(tag);
                }
                default -> in.skipField(tag);
            }
        }
        in.popLimit(outer);
        dump.mappings = regions.toTree(names.mappings);
        return dump;
    }

    List<ProcessDump> readStats(CodedInputStream in) throws IOException {
        var dumps = new ArrayList<ProcessDump>();
        forEachMessage(in, PROCESS, process -> readTotals(process, dumps));
        return dumps;
    }

    void readTrackDescriptor(CodedInputStream in) throws IOException {
        forEachMessage(in, TRACK_PROCESS, this::readDescriptor);
    }

    void readDescriptor(CodedInputStream in) throws IOException {
        readIdentity(in, DESCRIPTOR_ARGUMENT);
    }

    void readTree(CodedInputStream in) throws IOException {
        forEachMessage(in, PROCESS, process -> readIdentity(process, TREE_ARGUMENT));
    }

    private void readRegion(CodedInputStream in, Regions.Region region) throws IOException {
        int outer = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case REGION_PATH, REGION_CHROMIUM_PATH -> region.path = Wire.readName(in, paths);
                case REGION_START -> region.start = in.readUInt64();
                case REGION_SIZE -> region.virtualBytes = in.readUInt64() * 1024;
                case REGION_PROTECTION -> region.protection = in.readUInt64();
                case REGION_PRIVATE_CLEAN -> region.bytes[Regions.PRIVATE_CLEAN] = Wire.readKib(in);
                case REGION_PRIVATE_DIRTY -> region.bytes[Regions.PRIVATE_DIRTY] = Wire.readKib(in);
                case REGION_SHARED_CLEAN -> region.bytes[Regions.SHARED_CLEAN] = Wire.readKib(in);
                case REGION_SHARED_DIRTY -> region.bytes[Regions.SHARED_DIRTY] = Wire.readKib(in);
                case REGION_PSS -> region.bytes[Regions.PSS] = Wire.readKib(in);
                case REGION_SWAP -> region.bytes[Regions.SWAP] = Wire.readKib(in);
                default -> in.skipField(tag);
            }
        }
        in.popLimit(outer);
    }

    /** An entry without a private footprint comes from a system-wide poller, and is no part of a dump. */
    private static void readTotals(CodedInputStream in, List<ProcessDump> dumps) throws IOException {
        var dump = new ProcessDump();
        var totals = new ProcessTotals();
        int outer = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case PID -> dump.pid = Wire.readPid(in);
                case STATS_PEAK_RESIDENT -> totals.peakResidentBytes = Wire.readKib(in);
                case STATS_PRIVATE_FOOTPRINT -> {
                    totals.privateFootprintBytes = Wire.readKib(in);
                    dump.totals = totals;
                }
                default -> in.skipField(tag);
            }
        }
        in.popLimit(outer);
        if (dump.totals != null) {
            dumps.add(dump);
        }
    }

    /** A descriptor and an entry of the process tree differ only in where they have the command line. */
    private void readIdentity(CodedInputStream in, int argumentTag) throws IOException {
        long pid = 0;
        String name = "";
        var labels = new ArrayList<String>();
        var arguments = new ArrayList<String>();
        int outer = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (tag == argumentTag) {
                arguments.add(in.readString());
                continue;
            }
            switch (tag) {
                case PID -> pid = Wire.readPid(in);
                case DESCRIPTOR_NAME -> name = in.readString();
                case DESCRIPTOR_LABEL -> labels.add(in.readString());
                default -> in.skipField(tag);
            }
        }
        in.popLimit(outer);
        processes.name(pid, name);
        processes.commandLine(pid, arguments);
        for (String label : labels) {
            processes.label(pid, label);
        }
    }

    /** Reads a message of which only one kind of field matters. */
    private static void forEachMessage(CodedInputStream in, int wantedTag, IOConsumer<CodedInputStream> reader)
            throws IOException {
        int outer = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (tag == wantedTag) {
                reader.accept(in);
            } else {
                in.skipField(tag);
            }
        }
        in.popLimit(outer);
    }
}
