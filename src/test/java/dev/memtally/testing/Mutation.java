package dev.memtally.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Ways in which a file gets damaged. */
public enum Mutation {
    CUT,
    FLIPPED_BYTES,
    LOST_BYTES,
    DROPPED_LINE,
    DOUBLED_LINE,
    SWAPPED_LINES,
    ODD_NUMBER,
    /** One number in place of another, which is how ids come to form cycles. */
    COPIED_NUMBER,
    ODD_VALUE;

    private static final Pattern NUMBER = Pattern.compile("\\d[\\da-f]*+");
    private static final Pattern JSON_VALUE = Pattern.compile("(?<=[:,\\[]) ?(?:\"[^\"]*+\"|\\d++)(?!:)");
    private static final List<String> ODD_NUMBERS = List.of(
            "0",
            "-1",
            "-4096",
            "2147483648",
            "4503599627370496",
            "9223372036854775807",
            "18446744073709551615",
            "ffffffffffffffff",
            "7fffffffffffffff",
            "99999999999999999999999999",
            "1e400",
            "1.5",
            "");
    private static final List<String> ODD_VALUES = List.of("null", "[]", "{}", "true", "\"\"", "\"/\"", "7", "[[1]]");

    public byte[] applyTo(byte[] content, Random random) {
        // In this charset every byte is one character, so binary files survive the trip.
        String text = new String(content, ISO_8859_1);
        int at = random.nextInt(text.length());
        String damaged = switch (this) {
            case CUT -> text.substring(0, at);
            case FLIPPED_BYTES -> flipped(text, random);
            case LOST_BYTES ->
                text.substring(0, at) + text.substring(Math.min(text.length(), at + 1 + random.nextInt(200)));
            case DROPPED_LINE -> withLines(text, random, (lines, line) -> lines.remove((int) line));
            case DOUBLED_LINE -> withLines(text, random, (lines, line) -> lines.add(line, lines.get(line)));
            case SWAPPED_LINES ->
                withLines(text, random, (lines, line) -> Collections.swap(lines, line, random.nextInt(lines.size())));
            case ODD_NUMBER -> replaced(text, NUMBER, at, ODD_NUMBERS.get(random.nextInt(ODD_NUMBERS.size())));
            case COPIED_NUMBER -> replaced(text, NUMBER, at, numberFrom(text, Math.max(0, at - random.nextInt(80))));
            case ODD_VALUE -> replaced(text, JSON_VALUE, at, ODD_VALUES.get(random.nextInt(ODD_VALUES.size())));
        };
        return damaged.getBytes(ISO_8859_1);
    }

    private static String flipped(String text, Random random) {
        char[] bytes = text.toCharArray();
        for (int flips = 1 + random.nextInt(4); flips > 0; flips--) {
            bytes[random.nextInt(bytes.length)] ^= (char) (1 << random.nextInt(8));
        }
        return new String(bytes);
    }

    private static String withLines(String text, Random random, BiConsumer<List<String>, Integer> change) {
        var lines = new ArrayList<>(List.of(text.split("\n", -1)));
        change.accept(lines, random.nextInt(lines.size()));
        return String.join("\n", lines);
    }

    private static String replaced(String text, Pattern pattern, int from, String replacement) {
        Matcher found = pattern.matcher(text);
        return found.find(from) ? text.substring(0, found.start()) + replacement + text.substring(found.end()) : text;
    }

    private static String numberFrom(String text, int from) {
        return NUMBER.matcher(text)
                .region(from, text.length())
                .results()
                .findFirst()
                .map(MatchResult::group)
                .orElse("1");
    }
}
