package dev.memtally.ui.chart;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableObjectProperty;
import javafx.css.StyleConverter;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * What a bare canvas lacks: it fills its place, takes colours and font from the style sheet, takes the keyboard, and
 * is drawn at most once a frame. The overlay is a second canvas, so that moving the pointer does not redraw the chart.
 */
public abstract class ChartCanvas extends Region {
    private static final List<CssMetaData<? extends Styleable, ?>> CSS = cssProperties();

    private final Canvas chart = new Canvas();
    private final Canvas overlay = new Canvas();
    private final Text fontProbe = new Text();
    private final Map<Ink, SimpleStyleableObjectProperty<Color>> inks = new EnumMap<>(Ink.class);
    private TextWidths widths = new TextWidths(fontProbe.getFont());
    private @Nullable Point2D pointer;
    private boolean isChartStale = true;

    protected ChartCanvas(String styleClass, String roleDescription) {
        getStyleClass().addAll("chart-canvas", styleClass);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleRoleDescription(roleDescription);
        fontProbe.setVisible(false);
        fontProbe.fontProperty().addListener((property, old, font) -> {
            widths = new TextWidths(font);
            redraw();
        });
        Stream.of(chart, overlay, fontProbe).forEach(child -> child.setManaged(false));
        getChildren().addAll(chart, overlay, fontProbe);
        followInput();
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

    @Override
    public final List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return CSS;
    }

    private Pen blank(Canvas canvas) {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        canvas.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        return new Pen(canvas.getGraphicsContext2D(), widths, ink -> Objects.requireNonNullElse(
                inkProperty(ink).get(), Color.GRAY));
    }

    private SimpleStyleableObjectProperty<Color> inkProperty(Ink ink) {
        return inks.computeIfAbsent(ink, unused -> {
            var property = new SimpleStyleableObjectProperty<Color>(new InkMetaData(ink), this, ink.name());
            property.addListener((observable, old, color) -> redraw());
            return property;
        });
    }

    private void followInput() {
        addEventHandler(MouseEvent.ANY, event -> {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED && isFocusTraversable()) {
                requestFocus();
            }
            boolean isOver = event.getEventType() != MouseEvent.MOUSE_EXITED && contains(event.getX(), event.getY());
            pointer = isOver ? new Point2D(event.getX(), event.getY()) : null;
            pointerMoved();
        });
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (!key.isAltDown() && !key.isMetaDown() && handleKey(key)) {
                key.consume();
            }
        });
    }

    private static List<CssMetaData<? extends Styleable, ?>> cssProperties() {
        var all = new ArrayList<>(Region.getClassCssMetaData());
        Stream.of(Ink.values()).map(InkMetaData::new).forEach(all::add);
        return List.copyOf(all);
    }

    private static final class InkMetaData extends CssMetaData<ChartCanvas, Color> {
        private final Ink ink;

        InkMetaData(Ink ink) {
            super(ink.cssProperty(), StyleConverter.getColorConverter());
            this.ink = ink;
        }

        @Override
        public boolean isSettable(ChartCanvas canvas) {
            return true;
        }

        @Override
        public StyleableProperty<Color> getStyleableProperty(ChartCanvas canvas) {
            return canvas.inkProperty(ink);
        }
    }
}
