package dev.memtally.ui.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Where a tab's capture comes from: files that were read, or a source that keeps replacing it. */
public interface Origin {
    /** The left of the status bar. */
    ObservableValue<String> status();

    /** The files and folders that an export must not overwrite. */
    List<Path> inputs();

    /** Shown in the toolbar while the tab is in front. */
    default Optional<Node> controls() {
        return Optional.empty();
    }

    /** Shown in the tab, before its name. */
    default Optional<Node> badge() {
        return Optional.empty();
    }

    /** Shown above the figures. It hides itself while it has nothing to say. */
    default Optional<Node> banner() {
        return Optional.empty();
    }

    /** Shown while the capture has no figures, in place of its diagnostics. */
    default Optional<Node> emptyState() {
        return Optional.empty();
    }

    /** Asked before the tab or the window closes. It may ask the user in turn. */
    default boolean mayClose() {
        return true;
    }

    /** The tab has closed. */
    default void close() {}
}
