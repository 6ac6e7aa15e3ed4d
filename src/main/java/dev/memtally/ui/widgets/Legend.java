package dev.memtally.ui.widgets;

import dev.memtally.ui.theme.Swatch;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** Says what a colour means. */
public final class Legend {
    private Legend() {}

    public static Region dot(Swatch swatch) {
        var dot = new Region();
        dot.getStyleClass().add("dot");
        dot.setStyle("-fx-background-color:" + swatch.css());
        return dot;
    }

    public static Label entry(Swatch swatch, String meaning) {
        Label entry = Labels.of(meaning, "legend-entry");
        entry.setGraphic(dot(swatch));
        return entry;
    }
}
