package dev.memtally.ui.widgets;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;

/** A row of joined buttons, of which exactly one is on. */
public final class Segments {
    private Segments() {}

    public static <T> SegmentedButton of(
            List<T> choices, Function<T, String> label, ObservableValue<T> chosen, Consumer<T> onChoice) {
        var segments = new SegmentedButton();
        segments.setMinWidth(Region.USE_PREF_SIZE);
        for (T choice : choices) {
            var button = new ToggleButton(label.apply(choice));
            button.setOnAction(event -> {
                button.setSelected(true);
                onChoice.accept(choice);
            });
            chosen.subscribe(now -> button.setSelected(choice.equals(now)));
            segments.getButtons().add(button);
        }
        return segments;
    }
}
