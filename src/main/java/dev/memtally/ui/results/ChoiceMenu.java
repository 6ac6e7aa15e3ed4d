package dev.memtally.ui.results;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;

/** A button that opens a list of choices, of which one is ticked. */
public final class ChoiceMenu extends MenuButton {
    public ChoiceMenu() {
        setMnemonicParsing(false);
    }

    /** Replaces the items. */
    public <T> void offer(List<T> choices, T chosen, Function<T, String> label, Consumer<T> onChoice) {
        var group = new ToggleGroup();
        getItems().clear();
        for (T choice : choices) {
            var item = new RadioMenuItem(label.apply(choice));
            item.setMnemonicParsing(false);
            item.setToggleGroup(group);
            item.setSelected(choice.equals(chosen));
            item.setOnAction(event -> onChoice.accept(choice));
            getItems().add(item);
        }
    }
}
