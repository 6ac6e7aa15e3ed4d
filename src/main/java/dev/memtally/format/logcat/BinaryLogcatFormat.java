package dev.memtally.format.logcat;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Moment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Refuses the output of {@code logcat -B} and {@code logcat --proto} by name. */
public final class BinaryLogcatFormat implements Format {
    private static final int MAX_PAYLOAD_BYTES = 5 * 1024;
    private static final int ENTRIES_CHECKED = 3;

    // A logger_entry starts with the lengths of its payload and of itself, then pid, tid, seconds and nanoseconds.
    private static final int OLDEST_HEADER_BYTES = 20;
    private static final int NANOS_OFFSET = 16;

    // A --proto entry follows its length in eight bytes, and starts with field 1, the time in seconds.
    private static final byte PROTO_TIME_TAG = 0x08;

    @Override
    public boolean recognises(Head head) {
        ByteBuffer bytes = ByteBuffer.wrap(head.bytes()).order(ByteOrder.LITTLE_ENDIAN);
        return isRunOfEntries(bytes, false) || isRunOfEntries(bytes, true);
    }

    @Override
    public Capture.Builder read(Input input) throws InputException {
        throw input.error("this is a binary logcat (-B or --proto), which Memtally does not read; capture it as text,"
                + " with `adb logcat -v threadtime > log.txt`");
    }

    private static boolean isRunOfEntries(ByteBuffer bytes, boolean isProto) {
        int at = 0;
        for (int entry = 0; entry < ENTRIES_CHECKED; entry++) {
            if (at + OLDEST_HEADER_BYTES > bytes.limit()) {
                return entry > 0 && at == bytes.limit();
            }
            int length = isProto ? protoEntryBytes(bytes, at) : entryBytes(bytes, at);
            if (length == 0) {
                return false;
            }
            at += length;
        }
        return true;
    }

    /** 0 if there is no entry here. */
    private static int entryBytes(ByteBuffer bytes, int at) {
        int payload = bytes.getChar(at);
        int header = bytes.getChar(at + Character.BYTES);
        int nanos = bytes.getInt(at + NANOS_OFFSET);
        boolean isEntry = (header == 0 || header == 24 || header == 28)
                && payload > 0
                && payload <= MAX_PAYLOAD_BYTES
                && nanos >= 0
                && nanos < Moment.NANOS_PER_SECOND;
        return isEntry ? Math.max(header, OLDEST_HEADER_BYTES) + payload : 0;
    }

    private static int protoEntryBytes(ByteBuffer bytes, int at) {
        long length = bytes.getLong(at);
        boolean isEntry = length > 0 && length <= MAX_PAYLOAD_BYTES && bytes.get(at + Long.BYTES) == PROTO_TIME_TAG;
        return isEntry ? Long.BYTES + (int) length : 0;
    }
}
