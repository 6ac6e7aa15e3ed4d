package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.LongArrayList;
import dev.memtally.format.Json;
import dev.memtally.model.Limits;
import dev.memtally.model.Unit;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads the value at a parser's current token, or fails with what it was meant to be. */
final class Values {
    private Values() {}

    static long number(JsonParser parser, String what) {
        long value = parser.currentToken() == JsonToken.VALUE_NUMBER_INT ? parser.getLongValue() : -1;
        if (value < 0) {
            throw Json.fault(parser, "expected " + what + " to be a whole number, 0 or more");
        }
        return value;
    }

    static long bytes(JsonParser parser, String what) {
        long value = number(parser, what);
        if (value > Limits.MAX_VALUE) {
            throw Json.fault(parser, what + " is larger than the limit of " + Unit.BYTES.format(Limits.MAX_VALUE));
        }
        return value;
    }

    static String text(JsonParser parser, String what) {
        require(parser, JsonToken.VALUE_STRING, what, "a string");
        return parser.getString();
    }

    static LongArrayList koids(JsonParser parser) {
        startArray(parser, "vmos");
        var koids = new LongArrayList();
        while (nextElement(parser)) {
            koids.add(number(parser, "a VMO's koid"));
        }
        return koids;
    }

    static void startArray(JsonParser parser, String what) {
        require(parser, JsonToken.START_ARRAY, what, "an array");
    }

    static void startObject(JsonParser parser, String what) {
        require(parser, JsonToken.START_OBJECT, what, "an object");
    }

    /** Moves to an array's next element; false at its end. */
    static boolean nextElement(JsonParser parser) {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    static boolean isNull(JsonParser parser) {
        return parser.currentToken() == JsonToken.VALUE_NULL;
    }

    /** For the end of an object, by when a key should have come. */
    static <T> T required(JsonParser parser, @Nullable T value, String owner, String key) {
        if (value == null) {
            throw Json.fault(parser, owner + " has no \"" + key + "\"");
        }
        return value;
    }

    private static void require(JsonParser parser, JsonToken token, String what, String kind) {
        if (parser.currentToken() != token) {
            throw Json.fault(parser, "expected " + what + " to be " + kind);
        }
    }
}
