package dev.memtally.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/**
 * A short list that is as tall as its items, and takes no room when it has none. Its nodes are used again, so that a
 * live update costs no styling and takes neither the focus nor a click away.
 */
public final class Column<T> extends VBox {
    private final List<Consumer<T>> slots = new ArrayList<>();
    private final Supplier<Slot<T>> newSlot;

    /** A node, and how to make it show an item. */
    public interface Slot<T> {
        Node node();

        void show(T item);
    }

    public Column(Supplier<Slot<T>> newSlot, String... styleClasses) {
        this.newSlot = newSlot;
        getStyleClass().addAll(styleClasses);
        Nodes.setShown(this, false);
    }

    public void show(List<T> items) {
        while (slots.size() < items.size()) {
            Slot<T> slot = newSlot.get();
            slots.add(slot::show);
            getChildren().add(slot.node());
        }
        for (int index = 0; index < slots.size(); index++) {
            Nodes.setShown(getChildren().get(index), index < items.size());
            if (index < items.size()) {
                slots.get(index).accept(items.get(index));
            }
        }
        Nodes.setShown(this, !items.isEmpty());
    }
}
