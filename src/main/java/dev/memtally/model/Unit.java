package dev.memtally.model;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** What a figure counts, and how it is written for people. The text is the same in every locale. */
public enum Unit {
    BYTES,
    COUNT;

    private static final String[] BINARY_PREFIXES = {"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    private static final String DASH = "–";

    /** {@code 32.6 MiB} or {@code 12,749}; a dash for {@link Tree#ABSENT}. */
    public String format(long value) {
        if (this == COUNT || value == Tree.ABSENT || Math.abs(value) < 1024) {
            return formatExact(value);
        }
        double scaled = value / 1024.0;
        int prefix = 0;
        while (Math.abs(scaled) >= 1023.95) {
            scaled /= 1024;
            prefix++;
        }
        return oneDecimal(scaled) + " " + BINARY_PREFIXES[prefix];
    }

    /** As {@link #format}, with a plus sign on a rise. */
    public String formatChange(long change) {
        return change > 0 ? "+" + format(change) : format(change);
    }

    /** {@code 33,554,432 B} or {@code 12,749}. */
    public String formatExact(long value) {
        if (value == Tree.ABSENT) {
            return DASH;
        }
        var text = new StringBuilder(Long.toString(value));
        for (int at = text.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            text.insert(at, ',');
        }
        return text.append(this == BYTES ? " B" : "").toString();
    }

    /** {@code 68.3%} for 0.683; a dash for a share of nothing. */
    public static String percent(double fraction) {
        return Double.isFinite(fraction) ? oneDecimal(fraction * 100) + "%" : DASH;
    }

    /** {@code 1 object}, {@code 1,204 objects}, {@code 2 processes}. */
    public static String countOf(long count, String noun) {
        return COUNT.format(count) + " " + noun + (count == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    private static String oneDecimal(double value) {
        return BigDecimal.valueOf(value).setScale(1, RoundingMode.HALF_UP).toPlainString();
    }
}
