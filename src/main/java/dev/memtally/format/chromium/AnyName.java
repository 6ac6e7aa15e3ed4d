package dev.memtally.format.chromium;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import tools.jackson.core.JsonParser;
import tools.jackson.core.sym.PropertyNameMatcher;

/**
 * Takes an object's keys past Jackson's symbol table. That table is made for a few short keys that come again and
 * again; each allocator's name is long and comes once in an event, and adding it costs more than parsing its node.
 */
final class AnyName extends PropertyNameMatcher {
    private static final long serialVersionUID = 1L;
    private static final int MATCH = 0;

    private byte[] utf8 = new byte[256];

    AnyName() {
        super(Locale.ROOT, null, new String[1]);
    }

    /** Moves to the value of the object's next key, and returns whether there is one. */
    boolean next(JsonParser parser) {
        return parser.nextNameMatchAndToken(this) == MATCH;
    }

    String name() {
        return nameLookup()[MATCH];
    }

    /** For a key with escapes, and for one that the methods below decline. */
    @Override
    public int matchName(String name) {
        nameLookup()[MATCH] = name;
        return MATCH;
    }

    @Override
    public int matchByQuad(int quad) {
        return MATCH_UNKNOWN_NAME;
    }

    @Override
    public int matchByQuad(int first, int second) {
        return MATCH_UNKNOWN_NAME;
    }

    @Override
    public int matchByQuad(int first, int second, int third) {
        return MATCH_UNKNOWN_NAME;
    }

    /** A quad is four bytes of the key, first byte highest. The last is padded in front with bytes that no key has. */
    @Override
    public int matchByQuad(int[] quads, int count) {
        if (utf8.length < count * 4) {
            utf8 = new byte[count * 8];
        }
        byte[] bytes = utf8;
        int length = 0;
        for (int at = 0; at < count - 1; at++, length += 4) {
            int quad = quads[at];
            bytes[length] = (byte) (quad >> 24);
            bytes[length + 1] = (byte) (quad >> 16);
            bytes[length + 2] = (byte) (quad >> 8);
            bytes[length + 3] = (byte) quad;
        }
        for (int shift = 24; shift >= 0; shift -= 8) {
            byte next = (byte) (quads[count - 1] >> shift);
            if (next != 0 && next != -1) {
                bytes[length++] = next;
            }
        }
        return matchName(new String(bytes, 0, length, StandardCharsets.UTF_8));
    }
}
