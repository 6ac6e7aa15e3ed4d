package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.LongArrayList;
import dev.memtally.format.Json;
import dev.memtally.model.Limits;
import dev.memtally.model.Unit;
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
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            throw Json.fault(parser, "expected " + what + " to be a string");
        }
        return parser.getString();
    }

    static LongArrayList koids(JsonParser parser) {
        Json.expectArray(parser, "vmos");
        var koids = new LongArrayList();
        while (Json.nextElement(parser)) {
            koids.add(number(parser, "a VMO's koid"));
        }
        return koids;
    }
}
