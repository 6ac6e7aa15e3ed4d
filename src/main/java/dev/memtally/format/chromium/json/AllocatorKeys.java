package dev.memtally.format.chromium.json;

import dev.memtally.format.chromium.NameCache;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import tools.jackson.core.JsonParser;
import tools.jackson.core.sym.PropertyNameMatcher;

/**
 * Takes an object's keys past Jackson's symbol table. That table is made for a few short keys that come again and
 * again; each allocator's name is long and comes once in an event, and adding it costs more than parsing its node.
 */
final class AllocatorKeys extends PropertyNameMatcher {
    private static final long serialVersionUID = 1L;
    private static final int MATCH = 0;

    private byte[] utf8 = new byte[256];
    private int utf8Length;

    AllocatorKeys() {
        super(Locale.ROOT, null, new String[] {"an allocator"});
    }

    /** Moves to the value of the object's next key, and returns whether there is one. */
    boolean next(JsonParser parser) {
        return parser.nextNameMatchAndToken(this) == MATCH;
    }

    <T> T lookUpIn(NameCache<T> cache) {
        return cache.get(utf8, 0, utf8Length);
    }

    /** For a key with escapes, and for one that the methods below decline. */
    @Override
    public int matchName(String name) {
        byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
        System.arraycopy(bytes, 0, roomFor(bytes.length), 0, bytes.length);
        utf8Length = bytes.length;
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
        byte[] bytes = roomFor(count * 4);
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
        utf8Length = length;
        return MATCH;
    }

    private byte[] roomFor(int length) {
        if (utf8.length < length) {
            utf8 = new byte[length * 2];
        }
        return utf8;
    }
}
