package dev.memtally.format.chromium;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.zip.CRC32C;

/**
 * Remembers what a function made of a name, by the name's UTF-8 bytes, for one thread. Against a map of strings it
 * saves decoding each name and most cache misses: names lie in one array, in the order in which dumps list them.
 */
public final class NameCache<T> {
    /** Past this, names are not coming again, and the cache starts afresh. */
    private static final int MAX_BYTES = 32 << 20;

    private final Function<String, T> function;
    private final CRC32C hasher = new CRC32C();
    private final List<T> values = new ArrayList<>();
    private byte[] names = new byte[1024];

    /** Entry n's name runs from {@code starts[n]} to {@code starts[n + 1]}. */
    private int[] starts = new int[64];

    /** Open addressing, at most half full: a hash in the high half, an entry's number plus one in the low. */
    private long[] slots = new long[128];

    NameCache(Function<String, T> function) {
        this.function = function;
    }

    public T get(byte[] utf8, int offset, int length) {
        hasher.reset();
        hasher.update(utf8, offset, length);
        int hash = (int) hasher.getValue();
        int mask = slots.length - 1;
        for (int at = hash & mask; slots[at] != 0; at = (at + 1) & mask) {
            int entry = (int) slots[at] - 1;
            if ((int) (slots[at] >> 32) == hash
                    && Arrays.equals(names, starts[entry], starts[entry + 1], utf8, offset, offset + length)) {
                return values.get(entry);
            }
        }
        return add(hash, utf8, offset, length);
    }

    private T add(int hash, byte[] utf8, int offset, int length) {
        T value = function.apply(new String(utf8, offset, length, StandardCharsets.UTF_8));
        makeRoomFor(length);
        int start = starts[values.size()];
        System.arraycopy(utf8, offset, names, start, length);
        values.add(value);
        starts[values.size()] = start + length;
        insert((long) hash << 32 | values.size());
        return value;
    }

    private void makeRoomFor(int length) {
        if (starts[values.size()] > MAX_BYTES) {
            values.clear();
            Arrays.fill(slots, 0);
        }
        int end = starts[values.size()] + length;
        if (end > names.length) {
            names = Arrays.copyOf(names, end + end / 2);
        }
        if (values.size() + 1 == starts.length) {
            starts = Arrays.copyOf(starts, starts.length * 2);
            long[] old = slots;
            slots = new long[old.length * 2];
            for (long slot : old) {
                if (slot != 0) {
                    insert(slot);
                }
            }
        }
    }

    private void insert(long slot) {
        int mask = slots.length - 1;
        int at = (int) (slot >> 32) & mask;
        while (slots[at] != 0) {
            at = (at + 1) & mask;
        }
        slots[at] = slot;
    }
}
