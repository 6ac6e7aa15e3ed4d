package dev.memtally.format.android.text;

import dev.memtally.model.Limits;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Reads one line from left to right. Every step passes over leading space, and one that fails moves no further.
 * Literals match in any letter case. A number that cannot be read is {@link Tree#ABSENT}.
 */
public final class Words {
    private static final int KIB = 1024;

    private final String line;
    private final boolean isWhole;
    private int at;

    public Words(String line) {
        this(line, true);
    }

    /** In a line that is not whole, a number at the very end may have lost digits, and is not read. */
    public Words(String line, boolean isWhole) {
        this.line = line;
        this.isWhole = isWhole;
    }

    public static List<String> split(String line) {
        var all = new ArrayList<String>();
        for (var words = new Words(line); words.hasNext(); ) {
            all.add(words.next());
        }
        return all;
    }

    public static List<String> splitInLowerCase(String line) {
        return split(line.toLowerCase(Locale.ROOT));
    }

    public static boolean ends(String line, String literal) {
        String text = line.stripTrailing();
        return text.regionMatches(true, text.length() - literal.length(), literal, 0, literal.length());
    }

    public static boolean starts(String line, String literal) {
        return new Words(line).skip(literal);
    }

    /** Text copied from a web page has no-break spaces. */
    public static String withPlainSpaces(String line) {
        return line.replace('\u00a0', ' ');
    }

    private static boolean isSpace(char c) {
        return c <= ' ';
    }

    private static boolean matches(char found, char wanted) {
        return wanted == ' ' ? isSpace(found) : Character.toLowerCase(found) == Character.toLowerCase(wanted);
    }

    public boolean hasNext() {
        while (at < line.length() && isSpace(line.charAt(at))) {
            at++;
        }
        return at < line.length();
    }

    public boolean hasDigitNext() {
        return hasNext() && isDigitAt(at);
    }

    /** Whether the next word is all digits, unlike a date or the prompt {@code 130|sargo:/ #}. */
    public boolean hasNumberNext() {
        int end = hasNext() ? at : line.length();
        while (isDigitAt(end)) {
            end++;
        }
        return end > at && (end == line.length() || isSpace(line.charAt(end)));
    }

    /** The next word; empty at the end. */
    public String next() {
        hasNext();
        int start = at;
        while (!isAtWordEnd()) {
            at++;
        }
        return line.substring(start, at);
    }

    /** All that is left, without the space around it. */
    public String rest() {
        return hasNext() ? line.substring(at).stripTrailing() : "";
    }

    /** A space in the literal stands for any run of spaces and tabs. */
    public boolean skip(String literal) {
        hasNext();
        int next = at;
        for (int index = 0; index < literal.length(); index++) {
            char wanted = literal.charAt(index);
            if (next == line.length() || !matches(line.charAt(next++), wanted)) {
                return false;
            }
            while (wanted == ' ' && next < line.length() && isSpace(line.charAt(next))) {
                next++;
            }
        }
        at = next;
        return true;
    }

    /** Moves past the first occurrence of a literal, which here must match in case too. */
    public boolean skipPast(String literal) {
        int found = line.indexOf(literal, at);
        at = found < 0 ? at : found + literal.length();
        return found >= 0;
    }

    /** The decimal number that follows a literal, as in {@code private=4096}. */
    public long numberAfter(String literal) {
        return skip(literal) ? number() : Tree.ABSENT;
    }

    /** Decimal digits, whatever follows them. */
    public long number() {
        return digits(false);
    }

    /** As {@link #number}, with any minus sign. */
    public long signedNumber() {
        return skip("-") ? negated(number()) : number();
    }

    /** An unsigned 64-bit number, without {@code 0x}. */
    public long hex() {
        hasNext();
        int end = at;
        while (end < line.length() && Character.digit(line.charAt(end), 16) >= 0) {
            end++;
        }
        if (end == at || end - at > 16) {
            return Tree.ABSENT;
        }
        long value = Long.parseUnsignedLong(line, at, end, 16);
        at = end;
        return value;
    }

    /** Whether that many hex numbers come next. It moves past those that do. */
    public boolean skipHex(int count) {
        return count == 0 || (hex() != Tree.ABSENT && skipHex(count - 1));
    }

    /** The bytes in {@code 12}, {@code 12 kB} or {@code 1,234K:}. To all these tools a kilobyte is 1024 bytes. */
    public long kibibytes() {
        int start = at;
        long count = digits(true);
        if (count != Tree.ABSENT && count <= Limits.MAX_VALUE / KIB && skipUnit()) {
            return count * KIB;
        }
        at = start;
        return Tree.ABSENT;
    }

    /** As {@link #kibibytes}, with any minus sign. */
    public long signedKibibytes() {
        return skip("-") ? negated(kibibytes()) : kibibytes();
    }

    /** Whether the number ends properly, with or without a unit. */
    private boolean skipUnit() {
        int numberEnd = at;
        if (skip("kB") || skip("K")) {
            at += line.startsWith(":", at) ? 1 : 0;
            if (isAtWordEnd()) {
                return true;
            }
        }
        at = numberEnd;
        return isAtWordEnd();
    }

    private long digits(boolean mayBeGrouped) {
        if (!hasDigitNext()) {
            return Tree.ABSENT;
        }
        long value = 0;
        int end = at;
        for (; isDigitAt(end) || (mayBeGrouped && isGroupAt(end)); end++) {
            if (isDigitAt(end)) {
                value = Math.min(value * 10 + line.charAt(end) - '0', Limits.MAX_VALUE + 1);
            }
        }
        boolean mayBeCut = !isWhole && end == line.length() && value != 0;
        if (mayBeCut || value > Limits.MAX_VALUE) {
            return Tree.ABSENT;
        }
        at = end;
        return value;
    }

    private boolean isGroupAt(int index) {
        return line.startsWith(",", index) && isDigitAt(index + 1) && isDigitAt(index + 2) && isDigitAt(index + 3);
    }

    private boolean isDigitAt(int index) {
        return index < line.length() && line.charAt(index) >= '0' && line.charAt(index) <= '9';
    }

    private boolean isAtWordEnd() {
        return at == line.length() || isSpace(line.charAt(at));
    }

    private static long negated(long value) {
        return value == Tree.ABSENT ? value : -value;
    }
}
