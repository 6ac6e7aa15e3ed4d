package dev.memtally.ui.search;

import dev.memtally.analysis.search.Query;
import dev.memtally.ui.state.CaptureState;
import java.util.Optional;

/** What the user has typed into the search field, and how it is to be read. */
public record SearchTerms(String text, boolean isRegex) {
    public static SearchTerms of(CaptureState state) {
        return new SearchTerms(state.searchText().get(), state.searchIsRegex().get());
    }

    /** Throws an {@link IllegalArgumentException} with a sentence for the user. */
    Query query() {
        return isRegex ? Query.regex(text) : Query.text(text);
    }

    /** For highlights, which have nothing to say about a half-typed expression. */
    public Optional<Query> usableQuery() {
        try {
            return text.isBlank() ? Optional.empty() : Optional.of(query());
        } catch (IllegalArgumentException unfinished) {
            return Optional.empty();
        }
    }
}
