package dev.memtally.format.logcat;

import java.nio.charset.StandardCharsets;

/** Up to 16 ASCII characters as two little-endian words, so that a {@link Cursor} compares them without a loop. */
public record Literal(long first, long firstMask, long second, long secondMask, int length) {
    public static Literal of(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.US_ASCII);
        long[] words = new long[2];
        long[] masks = new long[2];
        for (int at = 0; at < bytes.length; at++) {
            words[at / Long.BYTES] |= (long) bytes[at] << (at * Byte.SIZE);
            masks[at / Long.BYTES] |= 0xFFL << (at * Byte.SIZE);
        }
        return new Literal(words[0], masks[0], words[1], masks[1], bytes.length);
    }
}
