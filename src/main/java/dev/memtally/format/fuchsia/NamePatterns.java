package dev.memtally.format.fuchsia;

import com.google.re2j.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The two ways in which a bucket definition selects names. */
final class NamePatterns {
    private static final String PLAIN_SIGNS = " #-/:_";

    private NamePatterns() {}

    /** No prefixes at all select every name. */
    static Predicate<String> startingWith(List<String> prefixes) {
        String[] starts = prefixes.toArray(String[]::new);
        return name -> starts.length == 0 || startsWithAny(name, starts);
    }

    /**
     * Selects the names that an RE2 expression fits whole. RE2 takes linear time on any expression but is slow on each
     * name, so the many names that no alternative starts like are turned away first.
     */
    static Predicate<String> matching(String expression) {
        return startingWith(literalStarts(expression)).and(Pattern.compile(expression)::matches);
    }

    /** A bar within brackets only adds a start too many, but a flag such as {@code (?i)} changes what a letter means. */
    private static List<String> literalStarts(String expression) {
        var starts = new ArrayList<String>();
        if (!expression.contains("(?")) {
            for (String alternative : expression.split("\\|", -1)) {
                starts.add(literalStart(alternative));
            }
        }
        return starts;
    }

    /** Stops one short of the first special character, which may make the one before it optional. */
    private static String literalStart(String alternative) {
        for (int at = 0; at < alternative.length(); at++) {
            char c = alternative.charAt(at);
            if (!Character.isLetterOrDigit(c) && PLAIN_SIGNS.indexOf(c) < 0) {
                return alternative.substring(0, Math.max(0, at - 1));
            }
        }
        return alternative;
    }

    private static boolean startsWithAny(String name, String[] prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
