package dev.memtally.ui.widgets;

import java.util.function.Supplier;
import javafx.scene.control.Cell;
import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeTableCell;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** What the cells of tables and lists have in common. */
public final class Cells {
    private Cells() {}

    /** A tooltip that is made when the pointer comes: each is a window, too costly to give every cell beforehand. */
    public static void explainOnHover(Control control, Supplier<String> text) {
        control.addEventFilter(MouseEvent.MOUSE_ENTERED, event -> {
            String now = text.get();
            Tooltip tooltip = control.getTooltip();
            if (now.isEmpty() || tooltip == null) {
                control.setTooltip(now.isEmpty() ? null : Labels.tooltip(now));
            } else {
                tooltip.setText(Prose.of(now));
            }
        });
    }

    /** Give its column the style class {@code numeric}. */
    public static <S> TreeTableCell<S, Figure> treeFigure() {
        var cell = new TreeTableCell<S, Figure>();
        cell.getStyleClass().add("figure");
        cell.itemProperty().addListener((property, old, figure) -> show(cell, figure));
        explainOnHover(cell, () -> cell.getItem() == null ? "" : cell.getItem().exactText());
        return cell;
    }

    private static void show(Cell<Figure> cell, @Nullable Figure figure) {
        if (figure == null) {
            cell.setText(null);
        } else {
            figure.showIn(cell);
        }
    }
}
