package dev.memtally.analysis.search;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.memtally.model.Tree;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** What to look for, in any case. It is safe to use from any thread. */
public final class Query {
    private final Predicate<String> test;

    /** The lower-case names of a text that has slashes; else none. */
    private final List<String> pathNames;

    private Query(Predicate<String> test, List<String> pathNames) {
        this.test = test;
        this.pathNames = pathNames;
    }

    /** Finds the text in a name, or along a path as in {@code v8/main}. Blank text finds nothing. */
    public static Query text(String text) {
        String wanted = lower(text.strip());
        List<String> names = wanted.contains("/") ? List.of(wanted.split("/")) : List.of();
        return new Query(name -> !wanted.isEmpty() && lower(name).contains(wanted), names);
    }

    /** In RE2's syntax, which takes linear time. Throws an {@link IllegalArgumentException} with a sentence for the user. */
    public static Query regex(String expression) {
        try {
            Pattern pattern = Pattern.compile(expression, Pattern.CASE_INSENSITIVE);
            // Names repeat, and matching costs far more than looking up.
            var answers = new ConcurrentHashMap<String, Boolean>();
            Function<String, Boolean> find = name -> pattern.matcher(name).find();
            return new Query(name -> !expression.isEmpty() && answers.computeIfAbsent(name, find), List.of());
        } catch (PatternSyntaxException wrong) {
            throw new IllegalArgumentException("Not a regular expression: " + wrong.getDescription() + ".", wrong);
        }
    }

    public boolean matches(String name) {
        return test.test(name);
    }

    /** By its name, its label or the end of its path. The root never matches. */
    public boolean matches(Tree tree, int node) {
        String name = tree.name(node);
        String label = tree.label(node);
        return node != Tree.ROOT && (matches(name) || (!label.equals(name) && matches(label)) || endsPath(tree, node));
    }

    /** The text may start within its first name and end within its last. */
    private boolean endsPath(Tree tree, int node) {
        int at = node;
        for (int index = pathNames.size() - 1; index >= 0; index--) {
            String part = pathNames.get(index);
            String name = tree.name(at);
            int start = index == 0 ? name.length() - part.length() : 0;
            boolean isInner = index > 0 && index < pathNames.size() - 1;
            if (at == Tree.ROOT
                    || !name.regionMatches(true, start, part, 0, part.length())
                    || (isInner && name.length() != part.length())) {
                return false;
            }
            at = tree.parent(at);
        }
        return !pathNames.isEmpty();
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
