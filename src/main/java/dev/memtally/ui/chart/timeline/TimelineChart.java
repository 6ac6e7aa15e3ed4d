package dev.memtally.ui.chart.timeline;

import dev.memtally.analysis.series.ByteAxis;
import dev.memtally.analysis.series.Layer;
import dev.memtally.analysis.series.Series;
import dev.memtally.model.Unit;
import dev.memtally.ui.chart.ChartCanvas;
import dev.memtally.ui.chart.Pen;
import dev.memtally.ui.chart.timeline.TimelineModel.Pointed;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.theme.Swatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** The stacked layers with the moment, baseline and range on them, and the gestures that move those. */
final class TimelineChart extends ChartCanvas {
    static final double LEFT_MARGIN = 64;
    static final double RIGHT_MARGIN = 10;

    private static final double LEAST_DRAG = 4;
    private static final double MARK_REACH = 5;
    private static final double ZOOM_STEP = 1.5;
    private static final double WHEEL_NOTCH = 40;
    private static final double LEAP = 0.05;

    private final TimelineModel model;
    private final CaptureState state;
    private ByteAxis bytes = ByteAxis.upTo(0, 1);
    private double pressedX;
    private Optional<Span> dragged = Optional.empty();

    TimelineChart(TimelineModel model) {
        super("timeline-chart", "timeline", 11);
        this.model = model;
        state = model.state();
        setFocusTraversable(true);
        setCursor(Cursor.CROSSHAIR);
        setAccessibleHelp("Arrow keys choose the moment, B makes it the baseline, plus and minus zoom.");
        setOnMousePressed(event -> pressedX = event.getX());
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnScroll(this::scroll);
        setOnZoom(event -> model.zoomBy(event.getZoomFactor(), plot().positionAt(event.getX())));
        model.data().subscribe(this::redraw);
        model.data().subscribe(data -> pointerMoved());
        model.zoom().subscribe((old, span) -> redraw());
        state.selection().subscribe(at -> redrawOverlay());
        state.baselineStep().subscribe(step -> redrawOverlay());
        state.rangeEndStep().subscribe(step -> redrawOverlay());
    }

    @Override
    protected void drawChart(Pen pen) {
        bytes = ByteAxis.upTo(data().series().peak(), Math.max(2, (int) (plot().height() / 24)));
        if (data().series().samples().size() > 0) {
            new TimelinePainter(pen, plot(), data()).paint(bytes);
        }
    }

    @Override
    protected void drawOverlay(Pen pen) {
        if (data().series().samples().size() == 0) {
            return;
        }
        Plot plot = plot();
        double baseline = data().position(state.baselineStep().get());
        dragged.or(() -> state.rangeEndStep().get().stream()
                        .mapToObj(end -> new Span(baseline, data().position(end)))
                        .findFirst())
                .ifPresent(range -> drawRange(pen, plot, range));
        if (plot.span().contains(baseline)) {
            drawBaseline(pen, plot, plot.x(baseline));
        }
        double moment = data().position(model.step());
        if (plot.span().contains(moment)) {
            double x = Math.floor(plot.x(moment));
            pen.rectangle(x - 0.5, plot.top(), 2, plot.height(), Swatch.TEXT.color());
            pen.disc(x + 0.5, plot.bottom(), 4.5, Swatch.TEXT.color());
        }
        if (dragged.isEmpty()) {
            pointer().ifPresent(at -> drawPointed(pen, plot, at, pointedAt(at)));
        }
    }

    @Override
    protected void pointerMoved() {
        model.pointed()
                .set(pointer()
                        .filter(at -> data().series().samples().size() > 0)
                        .map(this::pointedAt));
        redrawOverlay();
    }

    @Override
    protected boolean handleKey(KeyEvent key) {
        switch (key.getCode()) {
            case LEFT -> move(-1, key.isShiftDown());
            case RIGHT -> move(1, key.isShiftDown());
            case HOME -> state.selectStep(0);
            case END -> state.selectStep(Integer.MAX_VALUE);
            case PLUS, EQUALS, ADD, UP -> model.zoomBy(ZOOM_STEP, data().position(model.step()));
            case MINUS, SUBTRACT, DOWN -> model.zoomBy(1 / ZOOM_STEP, data().position(model.step()));
            case DIGIT0, NUMPAD0 -> model.showAll();
            case Z -> model.zoomToRange();
            case B -> state.baselineStep().set(model.step());
            case ESCAPE -> model.resetBaseline();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void move(int direction, boolean isLeap) {
        if (isLeap) {
            model.leap(direction * LEAP);
        } else {
            state.selectStep(model.step() + direction);
        }
    }

    private void drag(MouseEvent event) {
        Plot plot = plot();
        if (event.getButton() != MouseButton.PRIMARY || event.isShiftDown()) {
            model.panBy((pressedX - event.getX()) / plot.width() * plot.span().width());
            pressedX = event.getX();
        } else if (dragged.isPresent() || Math.abs(event.getX() - pressedX) >= LEAST_DRAG) {
            dragged = Optional.of(new Span(
                    plot.positionAt(Math.min(pressedX, event.getX())),
                    plot.positionAt(Math.max(pressedX, event.getX()))));
        }
    }

    private void release(MouseEvent event) {
        if (dragged.isPresent()) {
            model.selectRange(dragged.get().from(), dragged.get().to());
            dragged = Optional.empty();
        } else if (event.getButton() == MouseButton.PRIMARY && !event.isShiftDown()) {
            model.selectAt(plot().positionAt(event.getX()));
        }
    }

    private void scroll(ScrollEvent event) {
        Plot plot = plot();
        if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
            model.panBy(-event.getDeltaX() / plot.width() * plot.span().width());
        } else {
            model.zoomBy(Math.pow(ZOOM_STEP, event.getDeltaY() / WHEEL_NOTCH), plot.positionAt(event.getX()));
        }
        event.consume();
    }

    /** What lies outside the range is veiled, so that the range keeps its colours. */
    private void drawRange(Pen pen, Plot plot, Span range) {
        double left = Math.max(plot.left(), Math.min(plot.right(), plot.x(range.from())));
        double right = Math.max(left, Math.min(plot.right(), plot.x(range.to())));
        Color veil = Swatch.BACKGROUND.color().deriveColor(0, 1, 1, 0.55);
        pen.rectangle(plot.left(), plot.top(), left - plot.left(), plot.height(), veil);
        pen.rectangle(right, plot.top(), plot.right() - right, plot.height(), veil);
        pen.rectangle(left, plot.top() - 1, right - left, 2, Swatch.ACCENT.color());
    }

    private void drawBaseline(Pen pen, Plot plot, double x) {
        pen.dashedVerticalLine(x, plot.top(), plot.bottom(), Swatch.TEXT.color());
        double width = pen.widthOf("baseline") + 8;
        double left = x + width + 2 < plot.right() ? x + 2 : x - width - 1;
        pen.rectangle(left, plot.top() + 2, width, 14, Swatch.BACKGROUND.color().deriveColor(0, 1, 1, 0.8));
        pen.text("baseline", left + 4, plot.top() + 9, TextAlignment.LEFT, Swatch.MUTED_TEXT.color());
    }

    private void drawPointed(Pen pen, Plot plot, Point2D at, Pointed pointed) {
        Series series = data().series();
        double x = series.isStepped()
                ? plot.x(plot.positionAt(at.getX()))
                : plot.x(data().positionOfSample(pointed.sample()));
        if (x >= plot.left() && x <= plot.right()) {
            pen.rectangle(Math.floor(x), plot.top(), 1, plot.height(), Swatch.MUTED_TEXT.color());
        }
        List<String> lines = new ArrayList<>();
        lines.add(Unit.BYTES.format(series.total(pointed.sample())) + " at "
                + data().axis().describe(series.samples().step(pointed.sample())));
        if (pointed.layer() >= 0) {
            Layer layer = series.layers().get(pointed.layer());
            lines.add(layer.name() + ": " + Unit.BYTES.formatExact(layer.bytes(pointed.sample())));
        }
        data().marks().stream()
                .filter(placed -> Math.abs(plot.x(placed.position()) - at.getX()) <= MARK_REACH)
                .limit(2)
                .forEach(placed -> lines.add(placed.mark().text()));
        pen.card(at, lines);
    }

    private Pointed pointedAt(Point2D at) {
        int sample = data().sampleAt(plot().positionAt(at.getX()));
        return new Pointed(sample, data().series().layerAt(sample, plot().bytesAt(at.getY())));
    }

    private Plot plot() {
        double top = data().marks().isEmpty() ? 7 : 15;
        return new Plot(LEFT_MARGIN, top, getWidth() - RIGHT_MARGIN, getHeight() - 21, model.span(), bytes.topBytes());
    }

    private TimelineData data() {
        return model.data().getValue();
    }
}
