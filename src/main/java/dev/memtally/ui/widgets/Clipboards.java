package dev.memtally.ui.widgets;

import java.util.Map;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;

/** The system's clipboard. */
public final class Clipboards {
    private Clipboards() {}

    /** Answers a right click with a menu that copies some text. */
    public static EventHandler<ContextMenuEvent> offering(String text) {
        return request -> new ContextMenu(Buttons.item("Copy", () -> copy(text)))
                .show(((Node) request.getSource()).getScene().getWindow(), request.getScreenX(), request.getScreenY());
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
