package dev.memtally.format.chromium.proto;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import dev.memtally.format.chromium.NameCache;
import dev.memtally.model.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Protobuf's wire format. A tag is written {@code field << 3 | wire type}, as in {@code 8 << 3 | NUMBER}. */
final class Wire {
    static final int NUMBER = WireFormat.WIRETYPE_VARINT;
    static final int BYTES = WireFormat.WIRETYPE_LENGTH_DELIMITED;

    private Wire() {}

    /** Makes the nested message that follows the stream's whole content, until {@code popLimit} of the result. */
    static int enter(CodedInputStream in) throws IOException {
        return in.pushLimit(in.readRawVarint32());
    }

    /** Reads a string where it lies, and returns what the cache has for it. */
    static <T> T readName(CodedInputStream in, NameCache<T> cache) throws IOException {
        in.enableAliasing(true);
        ByteBuffer utf8 = in.readByteBuffer();
        return cache.get(utf8.array(), utf8.arrayOffset(), utf8.remaining());
    }

    /** Reads a number of KiB as bytes. */
    static long readKib(CodedInputStream in) throws IOException {
        long kib = in.readUInt64();
        if (kib < 0 || kib > Limits.MAX_VALUE / 1024) {
            throw new InvalidProtocolBufferException("not a possible size");
        }
        return kib * 1024;
    }

    static long readPid(CodedInputStream in) throws IOException {
        return Integer.toUnsignedLong(in.readInt32());
    }
}
