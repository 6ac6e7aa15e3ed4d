package dev.memtally.analysis.check;

import dev.memtally.model.Unit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A limit as people type it: bytes, a count, or a percentage of the baseline. */
public record Amount(BigDecimal number, boolean isPercent) {
    // 200 MiB, 1.5GiB, +5 %, 1200
    private static final Pattern WRITTEN = Pattern.compile("\\+?(\\d{1,18}(?:\\.\\d{1,9})?)\\h*(%|\\p{Alpha}*)");

    private static final List<String> BINARY_UNITS = List.of("b", "kib", "mib", "gib", "tib");

    /** Throws an {@link IllegalArgumentException} that says what is wrong with the text. */
    static Amount parse(String text, Unit unit) {
        Matcher written = WRITTEN.matcher(text);
        if (!written.matches()) {
            throw new IllegalArgumentException("\"" + text + "\" is not an amount such as 200 MiB, 1.5 GiB or 5%");
        }
        var number = new BigDecimal(written.group(1));
        String suffix = written.group(2).toLowerCase(Locale.ROOT);
        if (suffix.equals("%") || (suffix.isEmpty() && (unit == Unit.COUNT || number.signum() == 0))) {
            return new Amount(number, !suffix.isEmpty());
        }
        if (unit == Unit.COUNT) {
            throw new IllegalArgumentException("\"" + text + "\" has a unit, but the metric is a count");
        }
        int power = BINARY_UNITS.indexOf(suffix);
        if (power < 0) {
            String why = suffix.matches("[kmgt]b?") ? "could mean powers of 1000 or of 1024" : "has no known unit";
            throw new IllegalArgumentException("\"" + text + "\" " + why + "; write B, KiB, MiB, GiB or TiB");
        }
        return new Amount(number.multiply(BigDecimal.valueOf(1L << (10 * power))), false);
    }

    /** The largest whole figure within the limit. */
    long limit(long baseline) {
        BigDecimal exact = isPercent
                ? number.multiply(BigDecimal.valueOf(Math.abs(baseline))).movePointLeft(2)
                : number;
        return exact.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
    }
}
