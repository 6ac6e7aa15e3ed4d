package dev.memtally.model.gpu;

import java.util.Arrays;

/**
 * An append-only table of longs. Each column is packed, a page of rows at a time, into just the bits that vary within
 * the page. Neighbouring times, sizes and line numbers differ little, so a value takes one to three bytes and is still
 * read in constant time.
 *
 * <pre>
 * values  0b1010_0110_00  0b1010_0011_00  0b1010_1000_00
 * page    fixed bits 0b1010_0000_00, mask 0b0000_1111_00, then 0110 0011 1000
 * </pre>
 */
final class PackedTable {
    private static final int PAGE_BITS = 10;
    private static final int PAGE_ROWS = 1 << PAGE_BITS;

    // The layout of one column's page.
    private static final int FIXED_BITS = 0;
    private static final int MASK = 1;
    private static final int FIRST_WORD = 2;

    private final int columns;

    /** Those of the first rows, column by column, then those of the next. */
    private long[][] pages = {};

    private int packedRows;
    private int rows;

    /** The rows that are not packed yet, one after the other. */
    private long[] tail;

    private int lastRowStart;

    PackedTable(int columns) {
        this.columns = columns;
        tail = new long[columns];
        lastRowStart = -columns;
    }

    int rows() {
        return rows;
    }

    /** Every column of the new row must be {@link #set}. */
    void addRow() {
        lastRowStart += columns;
        if (lastRowStart == tail.length) {
            makeRoom();
        }
        rows++;
    }

    /** Sets a value of the last row. */
    void set(int column, long value) {
        tail[lastRowStart + column] = value;
    }

    long get(int row, int column) {
        int inPage = row & (PAGE_ROWS - 1);
        if (row >= packedRows) {
            return tail[inPage * columns + column];
        }
        long[] page = pages[(row >>> PAGE_BITS) * columns + column];
        long mask = page[MASK];
        int bit = inPage * Long.bitCount(mask);
        int word = FIRST_WORD + (bit >>> 6);
        long packed = (page[word] >>> bit) | (page[word + 1] << 1 << ~bit);
        return page[FIXED_BITS] | ((packed << Long.numberOfTrailingZeros(mask)) & mask);
    }

    /** The rows so far, for reading while this table goes on growing. It copies no more than a page of them. */
    PackedTable frozen() {
        var copy = new PackedTable(columns);
        copy.pages = pages;
        copy.packedRows = packedRows;
        copy.rows = rows;
        copy.tail = Arrays.copyOf(tail, lastRowStart + columns);
        return copy;
    }

    private void makeRoom() {
        if (rows - packedRows < PAGE_ROWS) {
            tail = Arrays.copyOf(tail, tail.length * 2);
            return;
        }
        int first = (packedRows >>> PAGE_BITS) * columns;
        if (first == pages.length) {
            pages = Arrays.copyOf(pages, first * 2 + columns);
        }
        for (int column = 0; column < columns; column++) {
            pages[first + column] = packed(column, varyingBits(column));
        }
        packedRows = rows;
        lastRowStart = 0;
    }

    /** One run of ones, from the highest bit that varies to the lowest. */
    private long varyingBits(int column) {
        long varying = 0;
        for (int at = column; at < tail.length; at += columns) {
            varying |= tail[at] ^ tail[column];
        }
        return varying == 0
                ? 0
                : (-1L >>> Long.numberOfLeadingZeros(varying)) & (-1L << Long.numberOfTrailingZeros(varying));
    }

    private long[] packed(int column, long mask) {
        int width = Long.bitCount(mask);
        int shift = Long.numberOfTrailingZeros(mask);
        // Two spare words, as a read takes two at a time even where the width is 0.
        long[] page = new long[FIRST_WORD + PAGE_ROWS * width / Long.SIZE + 2];
        page[FIXED_BITS] = tail[column] & ~mask;
        page[MASK] = mask;
        int word = FIRST_WORD;
        int used = 0;
        long pending = 0;
        for (int at = column; at < tail.length && width > 0; at += columns) {
            long bits = (tail[at] & mask) >>> shift;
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
