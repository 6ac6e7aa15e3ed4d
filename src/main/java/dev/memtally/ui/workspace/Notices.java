package dev.memtally.ui.workspace;

import dev.memtally.report.Faults;
import java.io.IOException;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** What the window has to tell the user. A notice stays until it is dismissed or the next one comes. */
public final class Notices {
    public record Notice(boolean isError, String text) {}

    private final ObjectProperty<Optional<Notice>> current = new SimpleObjectProperty<>(Optional.empty());

    public ObjectProperty<Optional<Notice>> current() {
        return current;
    }

    public void error(String sentence) {
        current.set(Optional.of(new Notice(true, sentence)));
    }

    public void done(String sentence) {
        current.set(Optional.of(new Notice(false, sentence)));
    }

    public void dismiss() {
        current.set(Optional.empty());
    }

    /** The activity is such as {@code Opening trace.json}. */
    public void failed(String activity, Throwable failure) {
        error(
                failure instanceof IOException
                        ? String.valueOf(failure.getMessage())
                        : activity + " failed. " + Faults.explain(failure));
    }
}
