package dev.memtally.ui.chart;

import dev.memtally.ui.theme.Theme;
import java.util.Optional;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * What a bare canvas lacks: it fills its place, follows the theme, takes the keyboard, and is drawn at most once a
 * frame. The overlay is a second canvas, so that moving the pointer does not redraw the chart.
 */
public abstract class ChartCanvas extends Region {
    private final Canvas chart = new Canvas();
    private final Canvas overlay = new Canvas();
    private final InvalidationListener onThemeChange = theme -> redraw();
    private final TextWidths widths;
    private @Nullable Point2D pointer;
    private boolean isChartStale = true;

    /** The role is what a screen reader calls this kind of chart. */
    protected ChartCanvas(String styleClass, String role, double fontSize) {
        widths = new TextWidths(fontSize);
        getStyleClass().addAll("chart-canvas", styleClass);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleRoleDescription(role);
        chart.setManaged(false);
        overlay.setManaged(false);
        getChildren().addAll(chart, overlay);
        Theme.current().addListener(new WeakInvalidationListener(onThemeChange));
        addEventHandler(MouseEvent.ANY, this::followPointer);
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (!key.isAltDown() && !key.isShortcutDown() && handleKey(key)) {
                key.consume();
            }
        });
    }

    protected abstract void drawChart(Pen pen);

    /** What changes with the pointer or the selection. */
    protected void drawOverlay(Pen pen) {}

    /** Returns whether the key meant anything. */
    protected boolean handleKey(KeyEvent key) {
        return false;
    }

    /** Called when the pointer moves over the chart, or leaves it. */
    protected void pointerMoved() {
        redrawOverlay();
    }

    protected final Optional<Point2D> pointer() {
        return Optional.ofNullable(pointer);
    }

    protected final void redraw() {
        isChartStale = true;
        requestLayout();
    }

    protected final void redrawOverlay() {
        requestLayout();
    }

    @Override
    protected final void layoutChildren() {
        if (isChartStale || chart.getWidth() != getWidth() || chart.getHeight() != getHeight()) {
            isChartStale = false;
            drawChart(blank(chart));
        }
        drawOverlay(blank(overlay));
    }

    private Pen blank(Canvas canvas) {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        canvas.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        return new Pen(canvas.getGraphicsContext2D(), widths);
    }

    private void followPointer(MouseEvent event) {
        if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED) && isFocusTraversable()) {
            requestFocus();
        }
        boolean isOver = !event.getEventType().equals(MouseEvent.MOUSE_EXITED) && contains(event.getX(), event.getY());
        pointer = isOver ? new Point2D(event.getX(), event.getY()) : null;
        pointerMoved();
    }
}
