package dev.memtally.ui.widgets;

import java.util.Locale;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** The window's kinds of text. None of them reads an underscore as a mnemonic, so all are safe for names in inputs. */
public final class Labels {
    private Labels() {}

    public static Label of(String text, String... styleClasses) {
        var label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }

    /** The small capitals above a section. */
    public static Label heading(String text) {
        return of(text.toUpperCase(Locale.ROOT), "heading");
    }

    /** Wraps, and is never cut short. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = of(Prose.of(text), styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Keeps its width when a row is tight, so that a name gives way instead. */
    public static Label rigid(String text, String... styleClasses) {
        Label label = of(text, styleClasses);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    public static Hyperlink link(String text, Runnable action) {
        var link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> action.run());
        return link;
    }

    public static Tooltip tooltip(String text) {
        var tooltip = new Tooltip(Prose.of(text));
        tooltip.setShowDelay(Duration.millis(400));
        tooltip.setShowDuration(Duration.INDEFINITE);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(420);
        return tooltip;
    }

    /** Takes up the spare width of an {@link HBox}. */
    public static Region spacer() {
        var spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }
}
