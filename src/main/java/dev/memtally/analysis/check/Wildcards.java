package dev.memtally.analysis.check;

import com.google.re2j.Pattern;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import java.util.BitSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Patterns in which case does not matter, {@code *} is any text, and in a path {@code **} is any number of names. */
final class Wildcards {
    private static final String ANY_DEPTH = "**";

    private Wildcards() {}

    static Predicate<String> of(String pattern) {
        String regex = Stream.of(pattern.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL)::matches;
    }

    /** The nodes whose path fits, by names or labels, less those below another such node. */
    static int[] topmostMatches(Tree tree, NodePath pattern) {
        var reached = new BitSet();
        reached.set(Tree.ROOT);
        for (String part : pattern.names()) {
            reached = part.equals(ANY_DEPTH) ? withDescendants(tree, reached) : childrenOf(tree, reached, of(part));
        }
        BitSet covered = withDescendants(tree, reached);
        return reached.stream()
                .filter(node -> node == Tree.ROOT || !covered.get(tree.parent(node)))
                .toArray();
    }

    private static BitSet childrenOf(Tree tree, BitSet parents, Predicate<String> fits) {
        var children = new BitSet();
        for (int node = 1; node < tree.size(); node++) {
            if (parents.get(tree.parent(node)) && (fits.test(tree.name(node)) || fits.test(tree.label(node)))) {
                children.set(node);
            }
        }
        return children;
    }

    private static BitSet withDescendants(Tree tree, BitSet nodes) {
        var all = (BitSet) nodes.clone();
        for (int node = 1; node < tree.size(); node++) {
            if (all.get(tree.parent(node))) {
                all.set(node);
            }
        }
        return all;
    }
}
