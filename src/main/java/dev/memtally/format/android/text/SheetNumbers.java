package dev.memtally.format.android.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Numbers as spreadsheets write them: {@code 1234.5}, {@code 1,234.5}, {@code 1.234,5}, {@code 3.9E-03}. */
public final class SheetNumbers {
    // 1,234   1.234.567   1'234   1 234
    private static final String GROUPED = "[1-9]\\d{0,2}(?:[.,'\u2019 \u00a0\u202f]\\d{3}){1,6}";

    // 1,234   1234   464.00
    private static final Pattern WHOLE = Pattern.compile("(" + GROUPED + "|\\d+)(?:[.,]0{1,2})?");

    // 1.234,5   0,125   but not 1,234, which may be either
    private static final Pattern SHOWS_DECIMAL_MARK =
            Pattern.compile("(?!" + GROUPED + "$)[\\d.,' ]{0,30}\\d([.,])\\d+(?:[eE][-+]?\\d+)?");

    private final char decimalMark;
    private final Pattern decimal;

    private SheetNumbers(char decimalMark) {
        this.decimalMark = decimalMark;
        String integer = GROUPED.replace("[.,", decimalMark == '.' ? "[," : "[.");
        decimal = Pattern.compile("(" + integer + "|\\d{1,20})([" + decimalMark + "]\\d{1,30})?([eE][-+]?\\d{1,3})?");
    }

    /** A sheet has one decimal mark: the one that its first unmistakable fraction has. */
    public static SheetNumbers of(Stream<String> cells) {
        return new SheetNumbers(cells.map(SHOWS_DECIMAL_MARK::matcher)
                .filter(Matcher::matches)
                .map(fraction -> fraction.group(1).charAt(0))
                .findFirst()
                .orElse('.'));
    }

    /** The bare digits of a cell that holds a whole number; any other cell as it is. */
    public static String plainIfWhole(String cell) {
        Matcher whole = WHOLE.matcher(cell);
        return whole.matches() ? digitsOf(whole.group(1)) : cell;
    }

    /** The value, which is never negative; NaN if the cell is not a number. */
    public double parse(String cell) {
        Matcher parts = decimal.matcher(cell);
        if (!parts.matches()) {
            return Double.NaN;
        }
        return Double.parseDouble(
                digitsOf(parts.group(1)) + cell.substring(parts.end(1)).replace(decimalMark, '.'));
    }

    private static String digitsOf(String grouped) {
        var digits = new StringBuilder();
        grouped.chars().filter(Character::isDigit).forEach(digits::appendCodePoint);
        return digits.toString();
    }
}
