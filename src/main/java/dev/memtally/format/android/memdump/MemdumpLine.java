package dev.memtally.format.android.memdump;

import dev.memtally.format.android.text.AddressRange;
import dev.memtally.format.android.text.Words;
import dev.memtally.model.Tree;
import org.jspecify.annotations.Nullable;

/**
 * One mapping in memdump's long form, in bytes. The layouts, oldest first:
 *
 * <pre>
 * 4000-9000 r-xp private=8192 shared_app=4096 shared_other=0 /system/lib/libx.so
 * 4000-9000 r-xp private_unevictable=0 private=8192 shared_app=[4096,0] shared_other_unevictable=0 shared_other=0 /x.so
 * 4000-9000 r-xp 1000 private_unevictable=0 ... shared_app=[4096,0] ... shared_other=0 "/x.so" [Bw==]
 * 4000-9000 r-xp 1000 private_unevictable=0 ... shared_app=[4096:0,0:0] ... shared_other=0 "/x.so" [Bw==]
 * </pre>
 *
 * @param appSize how many processes memdump was given; 0 in the oldest layout, which does not tell
 */
record MemdumpLine(AddressRange range, Split split, int appSize, String name) {
    /** Null if the rest of the line is not sound. */
    static @Nullable MemdumpLine read(AddressRange range, Words words) {
        boolean hasOffset = words.hex() != Tree.ABSENT;
        double unevictable = bytesAfter(words, "private_unevictable=");
        double privateBytes = bytesAfter(words, "private=");
        Slots slots = words.skip("shared_app=") ? Slots.read(words) : null;
        bytesAfter(words, "shared_other_unevictable=");
        double sharedOther = bytesAfter(words, "shared_other=");
        String name = hasOffset ? unquoted(words.rest()) : words.rest();
        if (slots == null || name == null || Double.isNaN(privateBytes + slots.sum + sharedOther)) {
            return null;
        }
        var split = new Split(privateBytes, unevictable, slots.sum, slots.share, sharedOther);
        return new MemdumpLine(range, split, slots.appSize, name);
    }

    /** Quotes within the name are not escaped. The bitmap that follows it has none. */
    private static @Nullable String unquoted(String rest) {
        int end = rest.lastIndexOf('"');
        return rest.startsWith("\"") && end > 0 ? rest.substring(1, end) : null;
    }

    private static double bytesAfter(Words words, String key) {
        return words.skip(key) ? bytes(words) : Split.UNKNOWN;
    }

    /** memdump prints 32 signed bits, so 2 GiB and more come out negative. */
    private static double bytes(Words words) {
        long value = words.signedNumber();
        if (value < Integer.MIN_VALUE) {
            return Split.UNKNOWN;
        }
        return (double) (value < 0 ? value + (1L << 32) : value);
    }

    /** The first slot has the bytes that exactly two of the app's processes map, the next those of three, and so on. */
    private record Slots(double sum, double share, int appSize) {
        static @Nullable Slots read(Words words) {
            if (!words.skip("[")) {
                return new Slots(bytes(words), Split.UNKNOWN, 0);
            }
            double sum = 0;
            double share = 0;
            int holders = 1;
            while (!words.skip("]")) {
                if (holders > 1 && !words.skip(",")) {
                    return null;
                }
                double slot = bytes(words);
                bytesAfter(words, ":");
                holders++;
                sum += slot;
                share += slot / holders;
            }
            return new Slots(sum, share, holders);
        }
    }
}
