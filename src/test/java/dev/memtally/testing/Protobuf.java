package dev.memtally.testing;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import com.google.protobuf.UnknownFieldSet.Field;
import java.util.Arrays;

/** Writes Perfetto traces by field number. */
public final class Protobuf {
    private Protobuf() {}

    public static byte[] trace(UnknownFieldSet... packets) {
        return Arrays.stream(packets)
                .map(packet -> message(1, packet).toByteString())
                .reduce(ByteString.EMPTY, ByteString::concat)
                .toByteArray();
    }

    /** Takes field numbers, each followed by a number, a string, bytes or a message. */
    public static UnknownFieldSet message(Object... numbersAndValues) {
        UnknownFieldSet.Builder message = UnknownFieldSet.newBuilder();
        for (int at = 0; at < numbersAndValues.length; at += 2) {
            Field.Builder field = Field.newBuilder();
            Object value = numbersAndValues[at + 1];
            if (value instanceof Number number) {
                field.addVarint(number.longValue());
            } else if (value instanceof UnknownFieldSet nested) {
                field.addLengthDelimited(nested.toByteString());
            } else if (value instanceof byte[] bytes) {
                field.addLengthDelimited(ByteString.copyFrom(bytes));
            } else {
                field.addLengthDelimited(ByteString.copyFromUtf8((String) value));
            }
            message.mergeField((Integer) numbersAndValues[at], field.build());
        }
        return message.build();
    }
}
