package dev.memtally.format.fuchsia;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Pattern;
import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class NamePatternsTest {
    private static final List<String> NAMES =
            List.of("", "a", "b", "A", "B", "ab", "ba", "aa", "bb", "aab", "a|", "|b");

    @Property(tries = 500, seed = "1")
    void theShortcutNeverChangesWhatAnExpressionSelects(@ForAll("expressions") String expression) {
        Predicate<String> selects = NamePatterns.matching(expression);

        assertThat(NAMES).allMatch(name -> selects.test(name) == Pattern.matches(expression, name));
    }

    @Provide
    Arbitrary<String> expressions() {
        return Arbitraries.of("a", "b", "ab", "|", "a?", "b*", "a{0,2}", ".", "(a|b)", "[a|]", "\\|", "(?i)")
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
    }
}
