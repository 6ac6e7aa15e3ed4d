package dev.memtally.ui.attach;

import java.io.IOException;
import java.util.Optional;

/** What slow work gave, or the sentence that says why it gave nothing. */
record Answer<T>(Optional<T> value, String problem) {
    interface Question<T> {
        T ask() throws IOException;
    }

    static <T> Answer<T> to(Question<T> question) {
        try {
            return new Answer<>(Optional.of(question.ask()), "");
        } catch (IOException failure) {
            return refusal(String.valueOf(failure.getMessage()));
        }
    }

    static <T> Answer<T> refusal(String problem) {
        return new Answer<>(Optional.empty(), problem);
    }
}
