package dev.memtally.format.chromium.proto;

import static dev.memtally.format.chromium.proto.Wire.BYTES;
import static dev.memtally.format.chromium.proto.Wire.NUMBER;

import com.carrotsearch.hppc.LongArrayList;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.memtally.format.chromium.heap.SampleSequence;
import dev.memtally.format.chromium.heap.StackSamples;
import dev.memtally.model.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads what one packet has for the heap profiler. Its ids refer to earlier packets, perhaps in another piece, so it is
 * decoded here and takes effect later, in the order of the file.
 */
final class ProtoSamples {
    // TracePacket
    private static final int SEQUENCE_ID = 10 << 3 | NUMBER;
    private static final int INTERNED_DATA = 12 << 3 | BYTES;
    private static final int SEQUENCE_FLAGS = 13 << 3 | NUMBER;
    private static final int DEFAULTS = 59 << 3 | BYTES;
    private static final int STACK_SAMPLE = 135 << 3 | BYTES;
    private static final int STATE_CLEARED = 1;

    // TracePacketDefaults, and its defaults for stack samples
    private static final int SAMPLE_DEFAULTS = 100 << 3 | BYTES;
    private static final int SOURCE = 1 << 3 | BYTES;

    // InternedData
    private static final int FUNCTION_NAME = 5 << 3 | BYTES;
    private static final int FRAME = 6 << 3 | BYTES;
    private static final int CALLSTACK = 7 << 3 | BYTES;
    private static final int PATH_PART = 17 << 3 | BYTES;
    private static final int MAPPING = 19 << 3 | BYTES;
    private static final int COUNTER = 50 << 3 | BYTES;

    // Its entries
    private static final int ID = 1 << 3 | NUMBER;
    private static final int TEXT = 2 << 3 | BYTES;
    private static final int FRAME_FUNCTION = 2 << 3 | NUMBER;
    private static final int FRAME_MAPPING = 3 << 3 | NUMBER;
    private static final int FRAME_OFFSET = 4 << 3 | NUMBER;
    private static final int CALLSTACK_FRAMES_FIELD = 2;
    private static final int MAPPING_PATH_FIELD = 7;

    // StackSample, and its task
    private static final int TASK = 1 << 3 | BYTES;
    private static final int CALLSTACK_ID = 6 << 3 | NUMBER;
    private static final int COUNTER_ID = 10 << 3 | NUMBER;
    private static final int WEIGHT = 11 << 3 | NUMBER;
    private static final int PID = 2 << 3 | NUMBER;

    private final List<Consumer<SampleSequence>> definitions = new ArrayList<>();
    private long sequenceId;
    private boolean clearsState;
    private StackSamples.@Nullable Sample sample;

    /** Reads or skips a field of the packet. */
    void readField(int tag, CodedInputStream in) throws IOException {
        switch (tag) {
            case SEQUENCE_ID -> sequenceId = in.readUInt64();
            case SEQUENCE_FLAGS -> clearsState = (in.readUInt32() & STATE_CLEARED) != 0;
            case INTERNED_DATA -> readInterned(in);
            case DEFAULTS -> readSource(in, SAMPLE_DEFAULTS);
            case STACK_SAMPLE -> sample = readSample(in);
            default -> in.skipField(tag);
        }
    }

    /** Most packets have nothing. */
    boolean isEmpty() {
        return sample == null && !clearsState && definitions.isEmpty();
    }

    void addTo(StackSamples samples, long nanos) {
        if (clearsState) {
            samples.clearInterned(sequenceId);
        }
        definitions.forEach(definition -> definition.accept(samples.sequence(sequenceId)));
        if (sample != null) {
            samples.add(sequenceId, nanos, sample);
        }
    }

    private void readSource(CodedInputStream in, int wantedTag) throws IOException {
        int limit = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (tag != wantedTag) {
                in.skipField(tag);
            } else if (tag == SAMPLE_DEFAULTS) {
                readSource(in, SOURCE);
            } else {
                String source = in.readString();
                definitions.add(sequence -> sequence.setSource(source));
            }
        }
        in.popLimit(limit);
    }

    private void readInterned(CodedInputStream in) throws IOException {
        int limit = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case COUNTER -> readText(in, SampleSequence::putCounter);
                case PATH_PART -> readText(in, SampleSequence::putPathPart);
                case FUNCTION_NAME -> readText(in, SampleSequence::putFunction);
                case MAPPING -> readIds(in, MAPPING_PATH_FIELD, SampleSequence::putMapping);
                case CALLSTACK -> readIds(in, CALLSTACK_FRAMES_FIELD, SampleSequence::putCallstack);
                case FRAME -> readFrame(in);
                default -> in.skipField(tag);
            }
        }
        in.popLimit(limit);
    }

    private void readText(CodedInputStream in, Table<String> table) throws IOException {
        long id = 0;
        String text = "";
        int limit = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case ID -> id = in.readUInt64();
                case TEXT -> text = in.readString();
                default -> in.skipField(tag);
            }
        }
        in.popLimit(limit);
        define(table, id, text);
    }

    /** The repeated field may be packed or not. */
    private void readIds(CodedInputStream in, int field, Table<LongArrayList> table) throws IOException {
        long id = 0;
        var ids = new LongArrayList();
        int limit = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (tag == ID) {
                id = in.readUInt64();
            } else if (tag == (field << 3 | NUMBER)) {
                ids.add(in.readUInt64());
            } else if (tag == (field << 3 | BYTES)) {
                int packed = Wire.enter(in);
                while (!in.isAtEnd()) {
                    ids.add(in.readUInt64());
                }
                in.popLimit(packed);
            } else {
                in.skipField(tag);
            }
        }
        in.popLimit(limit);
        define(table, id, ids);
    }

    private void readFrame(CodedInputStream in) throws IOException {
        long id = 0;
        long mappingId = 0;
        long offset = 0;
        long functionId = 0;
        int limit = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case ID -> id = in.readUInt64();
                case FRAME_MAPPING -> mappingId = in.readUInt64();
                case FRAME_OFFSET -> offset = in.readUInt64();
                case FRAME_FUNCTION -> functionId = in.readUInt64();
                default -> in.skipField(tag);
            }
        }
        in.popLimit(limit);
        define(SampleSequence::putFrame, id, new SampleSequence.Frame(mappingId, offset, functionId));
    }

    private <T> void define(Table<T> table, long id, T value) {
        definitions.add(sequence -> table.put(sequence, id, value));
    }

    private static StackSamples.Sample readSample(CodedInputStream in) throws IOException {
        long pid = 0;
        long callstackId = 0;
        long counterId = 0;
        long weightBytes = 0;
        int limit = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            switch (tag) {
                case TASK -> pid = readPid(in);
                case CALLSTACK_ID -> callstackId = in.readUInt64();
                case COUNTER_ID -> counterId = in.readUInt64();
                case WEIGHT -> weightBytes = in.readUInt64();
                default -> in.skipField(tag);
            }
        }
        in.popLimit(limit);
        if (!Limits.isFigure(weightBytes)) {
            throw new InvalidProtocolBufferException("not a possible weight");
        }
        return new StackSamples.Sample(pid, callstackId, counterId, weightBytes);
    }

    private static long readPid(CodedInputStream in) throws IOException {
        long pid = 0;
        int limit = Wire.enter(in);
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (tag == PID) {
                pid = Wire.readPid(in);
            } else {
                in.skipField(tag);
            }
        }
        in.popLimit(limit);
        return pid;
    }

    private interface Table<T> {
        void put(SampleSequence sequence, long id, T value);
    }
}
