package dev.memtally.ui.widgets;

import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Stands where there is nothing to show, and says why and how to capture it. Add a button as a further child. */
public final class EmptyState extends VBox {
    private final Label title = Labels.paragraph("", "empty-title");
    private final Label advice = Labels.paragraph("", "muted");

    public EmptyState(Ikon icon, String titleText, String adviceText) {
        getStyleClass().add("empty-state");
        advice.setMaxWidth(560);
        getChildren().addAll(new FontIcon(icon), title, advice);
        say(titleText, adviceText);
    }

    public void say(String titleText, String adviceText) {
        title.setText(titleText);
        advice.setText(Prose.of(adviceText));
        advice.setOnContextMenuRequested(Clipboards.offering(adviceText));
    }
}
