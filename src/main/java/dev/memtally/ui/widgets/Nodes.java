package dev.memtally.ui.widgets;

import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;

/** Small chores of layout. */
public final class Nodes {
    private Nodes() {}

    /** A node that is not shown takes no room either. */
    public static void setShown(Node node, boolean isShown) {
        node.setVisible(isShown);
        node.setManaged(isShown);
    }

    /** Sets a label's text, and hides the label if there is none. */
    public static void say(Labeled label, String text) {
        label.setText(Prose.of(text));
        setShown(label, !text.isEmpty());
    }

    /** Shows one child of a pane, adding it if need be. The others stay, as styling one anew costs more than it does. */
    public static void showOnly(Pane pane, Node child) {
        if (!pane.getChildren().contains(child)) {
            pane.getChildren().add(child);
        }
        pane.getChildren().forEach(each -> setShown(each, each.equals(child)));
    }

    /** Scrolls up and down only. */
    public static ScrollPane scrolling(Node content) {
        var scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // The skin paints through a cached image, which doubles the cost of content that keeps changing.
        scroll.skinProperty()
                .subscribe((none, skin) -> scroll.lookup(".viewport").setCache(false));
        return scroll;
    }
}
