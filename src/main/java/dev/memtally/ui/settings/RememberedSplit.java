package dev.memtally.ui.settings;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/** A split pane whose dividers stay where the user last dragged them, as shares of its length. */
public final class RememberedSplit extends SplitPane {
    private final Settings settings;
    private String name = "";
    private List<DoubleUnaryOperator> defaults = List.of();
    private double[] whenPressed = {};
    private double laidOutLength;

    public RememberedSplit(Settings settings, Orientation orientation) {
        this.settings = settings;
        setOrientation(orientation);

        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> whenPressed = getDividerPositions());
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> rememberDrag());
    }

    /** Takes the positions saved under a name. Each default gives a position from the length in pixels. */
    public void rememberAs(String settingName, DoubleUnaryOperator... defaultPositions) {
        name = settingName;
        defaults = List.of(defaultPositions);
        restore();
    }

    /** At a new size the skin moves the dividers by a rule of its own, so they are put back after it has. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (length() != laidOutLength) {
            laidOutLength = length();
            restore();
            super.layoutChildren();
        }
    }

    private double length() {
        return getOrientation() == Orientation.HORIZONTAL ? getWidth() : getHeight();
    }

    private void restore() {
        for (int divider = 0; divider < defaults.size(); divider++) {
            double usual = defaults.get(divider).applyAsDouble(Math.max(1, length()));
            setDividerPosition(divider, Math.min(1, settings.number(keyOf(divider), usual)));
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
