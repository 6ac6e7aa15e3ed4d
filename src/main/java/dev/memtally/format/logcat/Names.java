package dev.memtally.format.logcat;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Turns the few names that a log repeats without end, such as types and functions, into strings without allocating.
 * Equal names give the same string, in every instance. An instance is for one thread at a time.
 */
public final class Names {
    private static final int SLOT_BITS = 10;

    /** Names that share a slot are chained, up to this many. Then the slot starts afresh, which bounds the cache. */
    private static final int MAX_CHAIN = 4;

    private final @Nullable Entry[] slots = new Entry[1 << SLOT_BITS];

    /** The text from an earlier position up to the cursor, without spaces around it. */
    public String since(Cursor cursor, int start) {
        int end = cursor.position();
        long first = cursor.wordBefore(start, end);
        long second = cursor.wordBefore(start + Long.BYTES, end);
        int slot = (int) (((first * 31 + second + end - start) * 0x9E3779B97F4A7C15L) >>> -SLOT_BITS);
        for (Entry entry = slots[slot]; entry != null; entry = entry.next) {
            if (entry.first == first && entry.second == second && entry.restIs(cursor, start, end)) {
                return entry.name;
            }
        }
        return add(cursor, start, slot, first, second);
    }

    private String add(Cursor cursor, int start, int slot, long first, long second) {
        byte[] bytes = cursor.bytesSince(start);
        Entry chain = slots[slot];
        Entry next = chain != null && chain.depth < MAX_CHAIN ? chain : null;
        String name = new String(bytes, StandardCharsets.UTF_8).strip().intern();
        slots[slot] = new Entry(first, second, bytes, name, next);
        return name;
    }

    private static final class Entry {
        final long first;
        final long second;
        final byte[] bytes;
        final String name;
        final @Nullable Entry next;
        final int depth;

        Entry(long first, long second, byte[] bytes, String name, @Nullable Entry next) {
            this.first = first;
            this.second = second;
            this.bytes = bytes;
            this.name = name;
            this.next = next;
            depth = next == null ? 1 : next.depth + 1;
        }

        boolean restIs(Cursor cursor, int start, int end) {
            boolean isSame = bytes.length == end - start;
            for (int index = 2 * Long.BYTES; isSame && index < bytes.length; index++) {
                isSame = bytes[index] == cursor.peek(start + index - end);
            }
            return isSame;
        }
    }
}
