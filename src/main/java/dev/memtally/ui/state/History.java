package dev.memtally.ui.state;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The places that Back and Forward lead to. */
final class History {
    /** A place at the end of a capture is still at its end after the capture has grown. */
    record Visit(Selection place, boolean wasAtEnd) {}

    private final ObservableList<Visit> behind = FXCollections.observableArrayList();
    private final ObservableList<Visit> ahead = FXCollections.observableArrayList();
    private final ObservableValue<Boolean> canGoBack = Bindings.isNotEmpty(behind);
    private final ObservableValue<Boolean> canGoForward = Bindings.isNotEmpty(ahead);

    ObservableValue<Boolean> canGoBack() {
        return canGoBack;
    }

    ObservableValue<Boolean> canGoForward() {
        return canGoForward;
    }

    void leave(Visit here) {
        behind.add(here);
        ahead.clear();
    }

    Optional<Visit> back(Visit here) {
        return travel(here, behind, ahead);
    }

    Optional<Visit> forward(Visit here) {
        return travel(here, ahead, behind);
    }

    private static Optional<Visit> travel(Visit here, ObservableList<Visit> towards, ObservableList<Visit> awayFrom) {
        if (towards.isEmpty()) {
            return Optional.empty();
        }
        awayFrom.add(here);
        return Optional.of(towards.remove(towards.size() - 1));
    }
}
