package dev.memtally.model.gpu;

import java.util.Arrays;

/**
 * An append-only list of longs, packed a page at a time into just the bits that vary within the page. Neighbouring
 * times, sizes and line numbers differ little, so a value takes one to three bytes and is still read in constant time.
 *
 * <pre>
 * values  0b1010_0110_00  0b1010_0011_00  0b1010_1000_00
 * page    fixed bits 0b1010_0000_00, mask 0b0000_1111_00, then 0110 0011 1000
 * </pre>
 */
final class LongColumn {
    private static final int PAGE_BITS = 10;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;

    // The layout of a page.
    private static final int FIXED_BITS = 0;
    private static final int MASK = 1;
    private static final int FIRST_WORD = 2;

    private long[][] pages = {};
    private int pageCount;
    private long[] tail = new long[4];
    private int tailSize;

    int size() {
        return (pageCount << PAGE_BITS) + tailSize;
    }

    void add(long value) {
        if (tailSize == tail.length) {
            makeRoom();
        }
        tail[tailSize++] = value;
    }

    void setLast(long value) {
        tail[tailSize - 1] = value;
    }

    long get(int index) {
        int inPage = index & (PAGE_SIZE - 1);
        if (index >>> PAGE_BITS == pageCount) {
            return tail[inPage];
        }
        long[] page = pages[index >>> PAGE_BITS];
        long mask = page[MASK];
        int bit = inPage * Long.bitCount(mask);
        int word = FIRST_WORD + (bit >>> 6);
        long packed = (page[word] >>> bit) | (page[word + 1] << 1 << ~bit);
        return page[FIXED_BITS] | ((packed << Long.numberOfTrailingZeros(mask)) & mask);
    }

    /** The values so far, for reading while this column goes on growing. It copies no more than a page. */
    LongColumn frozen() {
        var copy = new LongColumn();
        copy.pages = pages;
        copy.pageCount = pageCount;
        copy.tail = Arrays.copyOf(tail, tailSize);
        copy.tailSize = tailSize;
        return copy;
    }

    private void makeRoom() {
        if (tailSize < PAGE_SIZE) {
            tail = Arrays.copyOf(tail, tailSize * 2);
            return;
        }
        if (pageCount == pages.length) {
            pages = Arrays.copyOf(pages, pageCount * 2 + 1);
        }
        pages[pageCount++] = packed(tail, varyingBits(tail));
        tailSize = 0;
    }

    /** One run of ones, from the highest bit that varies to the lowest. */
    private static long varyingBits(long[] values) {
        long first = values[0];
        long varying = 0;
        for (long value : values) {
            varying |= value ^ first;
        }
        return varying == 0
                ? 0
                : (-1L >>> Long.numberOfLeadingZeros(varying)) & (-1L << Long.numberOfTrailingZeros(varying));
    }

    private static long[] packed(long[] values, long mask) {
        int width = Long.bitCount(mask);
        int shift = Long.numberOfTrailingZeros(mask);
        // Two spare words, as a read takes two at a time even where the width is 0.
        long[] page = new long[FIRST_WORD + values.length * width / Long.SIZE + 2];
        page[FIXED_BITS] = values[0] & ~mask;
        page[MASK] = mask;
        int word = FIRST_WORD;
        int used = 0;
        long pending = 0;
        for (int index = 0; index < values.length && width > 0; index++) {
            long bits = (values[index] & mask) >>> shift;
            pending |= bits << used;
            if (used + width >= Long.SIZE) {
                page[word++] = pending;
                pending = bits >>> 1 >>> ~used;
            }
            used = (used + width) & (Long.SIZE - 1);
        }
        return page;
    }
}
