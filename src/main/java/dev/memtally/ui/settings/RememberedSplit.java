package dev.memtally.ui.settings;

import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/** A split pane whose dividers stay where the user last dragged them, as shares of its length. */
public final class RememberedSplit extends SplitPane {
    private final Settings settings;
    private String name = "";
    private double[] defaults = {};
    private double[] whenPressed = {};

    public RememberedSplit(Settings settings, Orientation orientation) {
        this.settings = settings;
        setOrientation(orientation);
        // A pane's least size pushes a divider aside, and it would not come back when there is room again.
        (orientation == Orientation.HORIZONTAL ? widthProperty() : heightProperty()).subscribe(this::restore);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> whenPressed = getDividerPositions());
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> rememberDrag());
    }

    /** Takes the positions that were saved under a name. */
    public void rememberAs(String settingName, double... defaultPositions) {
        name = settingName;
        defaults = defaultPositions.clone();
        restore();
    }

    private void restore() {
        for (int divider = 0; divider < defaults.length; divider++) {
            setDividerPosition(divider, Math.min(1, settings.number(keyOf(divider), defaults[divider])));
        }
    }

    private void rememberDrag() {
        double[] now = getDividerPositions();
        for (int divider = 0; divider < Math.min(now.length, whenPressed.length); divider++) {
            if (now[divider] != whenPressed[divider]) {
                settings.setNumber(keyOf(divider), now[divider]);
            }
        }
    }

    private String keyOf(int divider) {
        return "split." + name + "." + divider;
    }
}
