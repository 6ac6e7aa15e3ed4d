package dev.memtally.format.chromium.proto;

import com.google.protobuf.CodedInputStream;
import java.io.IOException;

/**
 * Finds the packets in some bytes of a Perfetto trace, which is nothing but records of a tag, a length and a packet.
 * Behind damage, it looks for the next place at which such records follow each other.
 */
final class PacketFrames {
    private static final byte TAG = 1 << 3 | Wire.BYTES;

    /** The most that Perfetto's four-byte lengths can say. */
    private static final int MAX_PACKET_BYTES = (1 << 28) - 1;

    private static final int MAX_HEADER_BYTES = 6;
    private static final int RECORDS_TO_TRUST = 4;
    private static final int INVALID = -1;

    private final byte[] bytes;
    private final int length;

    /** Of the record that {@link #endOf} last looked at. */
    private int bodyStart;

    PacketFrames(byte[] bytes, int length) {
        this.bytes = bytes;
        this.length = length;
    }

    /** The end of the last whole record, or of the damage behind it. */
    static int lastBoundary(byte[] bytes, int length) {
        var frames = new PacketFrames(bytes, length);
        int at = 0;
        while (at < length && frames.endOf(at) <= length) {
            at = frames.isSound(at) ? frames.endOf(at) : frames.resume(at);
        }
        return at;
    }

    /** Whether the bytes start as a trace does. A text may start with a new line too, which is the same byte. */
    boolean startsTrace(boolean isWhole) {
        if (length == 0 || bytes[0] != TAG) {
            return false;
        }
        int end = endOf(0);
        if (end > length) {
            return !isWhole && fieldsParse(bodyStart, length, true);
        }
        return isFollowed(end) && hasControlCharacter(bodyStart, end) && fieldsParse(bodyStart, end, false);
    }

    /** Whether a whole record starts here, whose length can be believed. */
    boolean isSound(int at) {
        int end = endOf(at);
        return end != INVALID && end <= length && (isFollowed(end) || fieldsParse(bodyStart, end, false));
    }

    /** Where the record that starts here ends, which is past the bytes if it is cut; negative if none starts here. */
    int endOf(int at) {
        if (bytes[at] != TAG) {
            return INVALID;
        }
        CodedInputStream header = CodedInputStream.newInstance(bytes, at + 1, length - at - 1);
        try {
            long size = header.readRawVarint64();
            bodyStart = at + 1 + header.getTotalBytesRead();
            return size < 0 || size > MAX_PACKET_BYTES ? INVALID : bodyStart + (int) size;
        } catch (IOException cutOrDamaged) {
            return length - at < MAX_HEADER_BYTES ? length + 1 : INVALID;
        }
    }

    int bodyStart() {
        return bodyStart;
    }

    /** The first place after this one at which records start again; the length if there is none. */
    int resume(int damagedAt) {
        int at = damagedAt + 1;
        while (at < length && !startsRecords(at)) {
            at++;
        }
        return at;
    }

    /** Whether a few records of well-formed fields follow each other from here, as far as the bytes go. */
    private boolean startsRecords(int start) {
        int at = start;
        for (int count = 0; count < RECORDS_TO_TRUST && at < length; count++) {
            int end = endOf(at);
            if (end > length) {
                return count > 0;
            }
            if (!isFollowed(end) || end == bodyStart || !fieldsParse(bodyStart, end, false)) {
                return false;
            }
            at = end;
        }
        return true;
    }

    private boolean isFollowed(int end) {
        return end == length || (end != INVALID && bytes[end] == TAG);
    }

    /** Some runs of plain text, such as spaces, parse as fields. */
    private boolean hasControlCharacter(int from, int to) {
        for (int at = from; at < to; at++) {
            if ((bytes[at] & 0xff) < ' ' && !Character.isWhitespace(bytes[at])) {
                return true;
            }
        }
        return false;
    }

    private boolean fieldsParse(int from, int to, boolean isCut) {
        CodedInputStream in = CodedInputStream.newInstance(bytes, from, to - from);
        try {
            while (!in.isAtEnd()) {
                int tag = in.readTag();
                if ((tag & 7) == Wire.BYTES) {
                    int size = in.readRawVarint32();
                    if (isCut && size > in.getBytesUntilLimit()) {
                        return true;
                    }
                    in.skipRawBytes(size);
                } else if (!in.skipField(tag)) {
                    return false;
                }
            }
            return true;
        } catch (IOException malformed) {
            return false;
        }
    }
}
