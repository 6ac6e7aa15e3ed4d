package dev.memtally.ui.widgets;

import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Things to press. They keep their width, and show an underscore as an underscore. */
public final class Buttons {
    private Buttons() {}

    public static Button of(String text, Runnable action) {
        var button = new Button(text);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** The name is for the tooltip and for screen readers. */
    public static Button icon(Ikon icon, String name, Runnable action) {
        Button button = of("", action);
        button.setGraphic(new FontIcon(icon));
        button.getStyleClass().addAll("flat", "icon");
        button.setAccessibleText(name);
        Cells.explainOnHover(button, () -> name);
        return button;
    }

    public static MenuButton menu(String text) {
        var button = new MenuButton(text);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    public static MenuItem item(String text, Runnable action) {
        var item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }
}
