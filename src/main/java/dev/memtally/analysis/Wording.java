package dev.memtally.analysis;

import dev.memtally.model.Unit;
import java.util.List;
import java.util.Locale;

/** Pieces of sentences. */
public final class Wording {
    private Wording() {}

    /** {@code malloc (8.0 MiB)}. */
    public static String sized(String name, long bytes) {
        return name + " (" + Unit.BYTES.format(bytes) + ")";
    }

    /** A label within a sentence: {@code Resident} loses its capital, and {@code PSS} keeps them. */
    public static String midSentence(String label) {
        return Character.isUpperCase(label.charAt(1))
                ? label
                : Character.toLowerCase(label.charAt(0)) + label.substring(1);
    }

    /** {@code a, b and c}. */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last <= 0
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** {@code a, b and 5 more}. */
    public static String listOfFirst(List<String> items, int maxNamed) {
        return items.size() <= maxNamed
                ? list(items)
                : String.join(", ", items.subList(0, maxNamed)) + " and " + Unit.COUNT.format(items.size() - maxNamed)
                        + " more";
    }

    /** A phrase as the start of a sentence. */
    public static String capitalised(String phrase) {
        return phrase.substring(0, 1).toUpperCase(Locale.ROOT) + phrase.substring(1);
    }
}
