package dev.memtally.format.chromium.json;

import dev.memtally.format.Json;
import dev.memtally.model.Limits;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The numbers of a JSON trace, which are strings of hex digits without a prefix: {@code "40000"} is 262,144. */
final class Hex {
    /** Stands for a string that is no such number, and for the one number that has all 64 bits set. */
    static final long INVALID = -1;

    private static final int MAX_DIGITS = 16;

    private Hex() {}

    /** The current value, read from the parser's own buffer. A plain JSON integer is taken as it stands. */
    static long of(JsonParser parser) {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            return parser.skipChildren().hasToken(JsonToken.VALUE_NUMBER_INT) ? parser.getLongValue() : INVALID;
        }
        return parse(parser.getStringCharacters(), parser.getStringOffset(), parser.getStringLength());
    }

    static long bytesOf(JsonParser parser) {
        long bytes = of(parser);
        if (!Limits.isFigure(bytes)) {
            throw Json.fault(parser, "expected a number of bytes in hex");
        }
        return bytes;
    }

    private static long parse(char[] text, int offset, int length) {
        boolean hasPrefix = length > 2 && text[offset] == '0' && (text[offset + 1] == 'x' || text[offset + 1] == 'X');
        int start = hasPrefix ? offset + 2 : offset;
        int end = offset + length;
        if (start == end || end - start > MAX_DIGITS) {
            return INVALID;
        }
        long value = 0;
        for (int at = start; at < end; at++) {
            int digit = Character.digit(text[at], 16);
            if (digit < 0) {
                return INVALID;
            }
            value = value << 4 | digit;
        }
        return value;
    }
}
