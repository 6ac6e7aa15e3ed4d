package dev.memtally.format.logcat;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Reads through one line of a buffer, eight bytes at a time where it can. The buffer has a line feed after every line
 * and {@link #SLACK} bytes after the last, so that scanning needs no check for the end.
 *
 * <p>What is expected and not found makes the cursor unsound, which a caller asks once, after reading all its fields.
 */
public final class Cursor {
    public static final int SLACK = 32;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final long UNSIGNED_MAX_OVER_TEN = Long.divideUnsigned(-1, 10);
    private static final int MAX_HEX_DIGITS = 16;
    private static final byte[] HEX_VALUES = hexValues();

    private final byte[] bytes;
    private int at;
    private int end;
    private boolean isSound;
    private boolean hadTabs;

    public Cursor(byte[] bytes) {
        this.bytes = bytes;
    }

    /**
     * Turns to the line that starts at an index, less its carriage returns, and with plain spaces for any tabs and
     * no-break spaces. Returns where the next line starts.
     */
    public int startLine(int start) {
        int stop = start;
        long found = marksUnusual(word(stop));
        while (found == 0) {
            stop += Long.BYTES;
            found = marksUnusual(word(stop));
        }
        stop += firstMarked(found);
        end = stop;
        hadTabs = false;
        int feed = bytes[stop] == '\n' ? stop : respaceFrom(stop);
        while (end > start && bytes[end - 1] == '\r') {
            end--;
        }
        restartAt(start);
        return feed + 1;
    }

    /** If so, the line's padding says nothing about the width of its columns. */
    public boolean hadTabs() {
        return hadTabs;
    }

    public int position() {
        return at;
    }

    /** Moves within the line, and forgets any fault. */
    public void restartAt(int position) {
        at = position;
        isSound = true;
    }

    public int remaining() {
        return end - at;
    }

    /** Takes a trailer off the line. */
    void endAt(int position) {
        end = position;
    }

    int end() {
        return end;
    }

    public boolean isSound() {
        return isSound;
    }

    public byte peek() {
        return bytes[at];
    }

    /** Up to {@link #SLACK} bytes ahead, or anywhere else in the line. */
    public byte peek(int ahead) {
        return bytes[at + ahead];
    }

    public boolean isAtDigit() {
        return bytes[at] >= '0' && bytes[at] <= '9';
    }

    public boolean isAt(Literal literal) {
        return (word(at) & literal.firstMask()) == literal.first()
                && (literal.length() <= Long.BYTES
                        || (word(at + Long.BYTES) & literal.secondMask()) == literal.second());
    }

    public void advance(int count) {
        at += count;
    }

    public boolean skip(char expected) {
        if (bytes[at] != expected) {
            return false;
        }
        at++;
        return true;
    }

    public boolean skip(Literal literal) {
        if (!isAt(literal)) {
            return false;
        }
        at += literal.length();
        return true;
    }

    /** Skips these bytes if they come next. */
    boolean skip(byte[] expected) {
        if (expected.length > remaining()
                || !Arrays.equals(bytes, at, at + expected.length, expected, 0, expected.length)) {
            return false;
        }
        at += expected.length;
        return true;
    }

    public void expect(char expected) {
        isSound &= skip(expected);
    }

    public void expect(Literal literal) {
        isSound &= skip(literal);
    }

    public void skipSpaces() {
        long others = word(at) ^ (ONES * ' ');
        while (others == 0) {
            at += Long.BYTES;
            others = word(at) ^ (ONES * ' ');
        }
        at += firstMarked(others);
    }

    /** Moves to the next such character, or else to the line's end; returns which. */
    public boolean find(char wanted) {
        for (; at < end; at += Long.BYTES) {
            long found = marks(word(at), wanted);
            if (found != 0) {
                at = Math.min(end, at + firstMarked(found));
                return at < end;
            }
        }
        at = end;
        return false;
    }

    /** Moves to the next such text, or else to the line's end; returns which. */
    public boolean find(Literal wanted) {
        while (find((char) (wanted.first() & 0xFF))) {
            if (isAt(wanted)) {
                return true;
            }
            at++;
        }
        return false;
    }

    /** An unsigned number. */
    public long decimal() {
        long word = word(at);
        int digits = firstMarked(((word + ONES * (0x7F - '9')) | (word - ONES * '0')) & HIGH_BITS);
        if (digits == 0) {
            isSound = false;
            return 0;
        }
        at += digits;
        long value = valueOfDigits(word << (Long.SIZE - digits * Byte.SIZE));
        return isAtDigit() ? withFurtherDigits(value) : value;
    }

    /** An unsigned number, right-aligned in its column. */
    public long paddedDecimal() {
        skipSpaces();
        return decimal();
    }

    /** An unsigned number without {@code 0x}. */
    public long hex() {
        int next = at;
        long value = 0;
        for (int digit; (digit = HEX_VALUES[bytes[next] & 0xFF]) >= 0; next++) {
            value = (value << 4) | digit;
        }
        isSound &= next > at && next - at <= MAX_HEX_DIGITS;
        at = next;
        return value;
    }

    /** The rest of the line. Bytes that are not UTF-8 are replaced. */
    public String rest() {
        return new String(bytes, at, Math.max(0, remaining()), StandardCharsets.UTF_8);
    }

    /** The bytes from an earlier position up to here. */
    byte[] bytesSince(int start) {
        return Arrays.copyOfRange(bytes, start, at);
    }

    /** Up to eight bytes from a position, with zeros in place of those from {@code limit} on. */
    long wordBefore(int position, int limit) {
        int length = limit - position;
        return length >= Long.BYTES ? word(position) : word(position) & ~(-1L << (Math.max(length, 0) * Byte.SIZE));
    }

    /** Rewrites the rest of the line in place, which may shorten it. Returns where its line feed was. */
    private int respaceFrom(int position) {
        int next = position;
        for (; bytes[next] != '\n'; next++) {
            boolean isTab = bytes[next] == '\t';
            boolean isNoBreakSpace = bytes[next] == (byte) 0xC2 && bytes[next + 1] == (byte) 0xA0;
            hadTabs |= isTab;
            bytes[end++] = isTab || isNoBreakSpace ? (byte) ' ' : bytes[next];
            next += isNoBreakSpace ? 1 : 0;
        }
        bytes[end] = '\n';
        return next;
    }

    private long word(int position) {
        return (long) WORDS.get(bytes, position);
    }

    private long withFurtherDigits(long leading) {
        long value = leading;
        for (; isAtDigit(); at++) {
            long next = value * 10 + (bytes[at] - '0');
            isSound &= value >= 0 && value <= UNSIGNED_MAX_OVER_TEN && Long.compareUnsigned(next, value) >= 0;
            value = next;
        }
        return value;
    }

    /** Eight ASCII digits, or zero bytes and then digits: neighbours are joined into pairs, fours and the whole. */
    private static long valueOfDigits(long word) {
        long pairs = ((word & 0x0F0F0F0F0F0F0F0FL) * (10 * 0x100 + 1)) >>> 8;
        long fours = ((pairs & 0x00FF00FF00FF00FFL) * (100 * 0x10000 + 1)) >>> 16;
        return ((fours & 0x0000FFFF0000FFFFL) * (10_000 * 0x100000000L + 1)) >>> 32;
    }

    /** Sets the high bit of the first byte that is that character, and perhaps of later ones. */
    private static long marks(long word, char wanted) {
        long differences = word ^ (ONES * wanted);
        return (differences - ONES) & ~differences & HIGH_BITS;
    }

    /** As {@link #marks}, for a line feed, a tab or lower, or a byte outside ASCII. */
    private static long marksUnusual(long word) {
        return ((word - ONES * ('\n' + 1)) | word) & HIGH_BITS;
    }

    /** The index of the first byte that has any bit set; 8 if none has. */
    private static int firstMarked(long word) {
        return Long.numberOfTrailingZeros(word) >>> 3;
    }

    private static byte[] hexValues() {
        byte[] values = new byte[256];
        for (int c = 0; c < values.length; c++) {
            values[c] = (byte) Character.digit(c, 16);
        }
        return values;
    }
}
