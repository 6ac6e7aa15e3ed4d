package dev.memtally.format.chromium.proto;

import static dev.memtally.format.chromium.proto.Wire.BYTES;
import static dev.memtally.format.chromium.proto.Wire.NUMBER;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.format.chromium.Pieces.Piece;
import dev.memtally.format.chromium.ProcessDump;
import dev.memtally.format.chromium.Trace;
import dev.memtally.format.chromium.TraceNames;
import dev.memtally.format.chromium.TracePart;
import dev.memtally.model.Limits;
import dev.memtally.model.Unit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.InflaterInputStream;

/** The packets in one piece of a Perfetto trace. */
final class Packets {
    // TracePacket
    private static final int PROCESS_TREE = 2 << 3 | BYTES;
    private static final int TIMESTAMP = 8 << 3 | NUMBER;
    private static final int PROCESS_STATS = 9 << 3 | BYTES;
    private static final int TRACK_EVENT = 11 << 3 | BYTES;
    private static final int PROCESS_DESCRIPTOR = 43 << 3 | BYTES;
    private static final int ZLIB_PACKETS = 50 << 3 | BYTES;
    private static final int TRACK_DESCRIPTOR = 60 << 3 | BYTES;
    private static final int SMAPS = 68 << 3 | BYTES;
    private static final int MEMORY_SNAPSHOT = 73 << 3 | BYTES;
    private static final int ZSTD_PACKETS = 133 << 3 | BYTES;

    /** Perfetto compresses about 500 KB of packets at a time. */
    private static final int MAX_INFLATED_BYTES = 256 << 20;

    private static final String DAMAGED = "A packet is damaged, and is left out.";

    private final Piece piece;
    private final TracePart part = new TracePart();

    private final Input input;
    private final TraceNames names;
    private final ProtoAllocators allocators;
    private final ProtoProcesses processes;
    private boolean isInflating;

    private Packets(Piece piece, TraceNames names, Input input) {
        this.piece = piece;
        this.input = input;
        this.names = names;
        allocators = new ProtoAllocators(names);
        processes = new ProtoProcesses(names, part.processes, input.diagnostics());
    }

    static TracePart read(Piece piece, TraceNames names, Input input) throws InputException {
        var packets = new Packets(piece, names, input);
        packets.readRecords(piece.bytes, piece.length, piece.offset);
        return packets.part;
    }

    /** Within compressed packets, every place is given as that of the packet around them. */
    private void readRecords(byte[] bytes, int length, long offset) throws InputException {
        var frames = new PacketFrames(bytes, length);
        for (int at = 0; at < length; ) {
            long place = isInflating ? offset : offset + at;
            int end = frames.endOf(at);
            if (frames.isSound(at)) {
                readOrLose(CodedInputStream.newInstance(bytes, frames.bodyStart(), end - frames.bodyStart()), place);
                at = end;
            } else {
                at = frames.resume(at);
                boolean isCut = end > length && at == length && piece.isLast && !isInflating;
                part.lose(isCut ? offset + length : place, isCut ? Trace.CUT_OFF : DAMAGED);
            }
        }
    }

    private void readOrLose(CodedInputStream packet, long place) throws InputException {
        try {
            readPacket(packet, place);
        } catch (InputException refusal) {
            throw refusal;
        } catch (IOException damage) {
            part.lose(place, DAMAGED);
        }
    }

    private void readPacket(CodedInputStream in, long place) throws IOException {
        long nanos = 0;
        List<ProcessDump> dumps = new ArrayList<>();
        var profile = new ProtoSamples();
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case TIMESTAMP -> nanos = in.readUInt64();
                case MEMORY_SNAPSHOT -> dumps.addAll(allocators.readSnapshot(in));
                case SMAPS -> dumps.add(processes.readSmaps(in));
                case PROCESS_STATS -> dumps.addAll(processes.readStats(in));
                case TRACK_EVENT -> dumps.addAll(ProtoSideEvent.read(in, names));
                case TRACK_DESCRIPTOR -> processes.readTrackDescriptor(in);
                case PROCESS_DESCRIPTOR -> processes.readDescriptor(in);
                case PROCESS_TREE -> processes.readTree(in);
                case ZLIB_PACKETS -> readCompressed(in.readByteArray(), place);
                case ZSTD_PACKETS -> throw zstdRefusal(in, place);
                default -> profile.readField(tag, in);
            }
        }
        if (nanos < 0) {
            throw new InvalidProtocolBufferException("not a possible time");
        }
        keep(dumps, profile, nanos);
    }

    private void keep(List<ProcessDump> dumps, ProtoSamples profile, long nanos) {
        if (!profile.isEmpty()) {
            part.samples.add(samples -> profile.addTo(samples, nanos));
        }
        // Only a wrapped JSON event has an id. The other packets of a dump have one timestamp.
        for (ProcessDump dump : dumps) {
            dump.nanos = nanos;
            dump.dumpId = dump.dumpId.isEmpty() ? Long.toString(nanos) : dump.dumpId;
            part.dumps.add(dump);
        }
    }

    private void readCompressed(byte[] zlib, long place) throws IOException {
        if (isInflating) {
            throw new InvalidProtocolBufferException("compressed packets within compressed packets");
        }
        try (var inflater = new InflaterInputStream(new ByteArrayInputStream(zlib))) {
            byte[] records = inflater.readNBytes(MAX_INFLATED_BYTES);
            if (inflater.read() >= 0) {
                throw new Limits.ExceededException("the packet at " + Trace.placeOf(place)
                        + " unpacks to more than the limit of " + Unit.BYTES.format(MAX_INFLATED_BYTES));
            }
            isInflating = true;
            readRecords(records, records.length, place);
        } finally {
            isInflating = false;
        }
    }

    /** Without zstd's magic number, the field is only damage. */
    private IOException zstdRefusal(CodedInputStream in, long place) throws IOException {
        in.readRawVarint32();
        if (in.readFixed32() != 0xFD2FB528) {
            return new InvalidProtocolBufferException("not zstd");
        }
        return input.error(
                Trace.placeOf(place),
                "the trace's packets are compressed with zstd, which Memtally does not read. Record it with deflate"
                        + " or no compression");
    }
}
