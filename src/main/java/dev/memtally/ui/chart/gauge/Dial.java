package dev.memtally.ui.chart.gauge;

import dev.memtally.analysis.Gauge;
import dev.memtally.ui.chart.ChartCanvas;
import dev.memtally.ui.chart.Pen;
import dev.memtally.ui.chart.gauge.DialScale.Arc;
import dev.memtally.ui.theme.Swatch;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.ArcType;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.TextAlignment;

/** The half ring of the gauge, with a mark at the target. */
final class Dial extends ChartCanvas {
    private static final double THICKNESS = 17;
    private static final double MARGIN = 16;

    private Gauge gauge = new Gauge.NotApplicable("");
    private double targetPercent;

    Dial() {
        super("dial", "gauge", 11);
    }

    void show(Gauge shown, double target) {
        gauge = shown;
        targetPercent = target;
        setAccessibleText("Attribution: " + shown.describe(target));
        redraw();
    }

    @Override
    protected void drawChart(Pen pen) {
        drawArc(pen, new Arc(Swatch.GRID, 0, 1));
        if (gauge instanceof Gauge.Reading reading) {
            var scale = new DialScale(reading);
            scale.arcs().forEach(arc -> drawArc(pen, arc));
            scale.arcs().stream().skip(1).forEach(arc -> drawSpoke(pen, arc.from(), Swatch.BACKGROUND, 1));
            // Past 100 % the target has no bearing, and the basis is what to see.
            double percent = scale.isExceeded() ? 100 : targetPercent;
            drawMark(pen, scale.placeOfPercent(percent), Gauge.targetText(percent));
        }
    }

    private void drawArc(Pen pen, Arc arc) {
        Point2D centre = pointAt(0, 0);
        GraphicsContext graphics = pen.graphics();
        graphics.setStroke(arc.swatch().color());
        graphics.setLineWidth(THICKNESS);
        graphics.setLineCap(StrokeLineCap.BUTT);
        graphics.strokeArc(
                centre.getX() - radius(),
                centre.getY() - radius(),
                2 * radius(),
                2 * radius(),
                180 * (1 - arc.to()),
                180 * (arc.to() - arc.from()),
                ArcType.OPEN);
    }

    private void drawSpoke(Pen pen, double place, Swatch swatch, double width) {
        Point2D inner = pointAt(place, radius() - THICKNESS / 2 - 3);
        Point2D outer = pointAt(place, radius() + THICKNESS / 2 + 3);
        pen.graphics().setStroke(swatch.color());
        pen.graphics().setLineWidth(width);
        pen.graphics().strokeLine(inner.getX(), inner.getY(), outer.getX(), outer.getY());
    }

    private void drawMark(Pen pen, double place, String label) {
        drawSpoke(pen, place, Swatch.TEXT, 2);
        Point2D at = pointAt(place, radius() + THICKNESS / 2 + 8);
        TextAlignment alignment =
                place < 0.4 ? TextAlignment.RIGHT : place > 0.6 ? TextAlignment.LEFT : TextAlignment.CENTER;
        pen.text(label, at.getX(), at.getY() - 2, alignment, Swatch.MUTED_TEXT.color());
    }

    /** To the middle of the ring. */
    private double radius() {
        return Math.max(THICKNESS, Math.min(getWidth() / 2 - MARGIN, getHeight() - MARGIN) - THICKNESS / 2);
    }

    private Point2D pointAt(double place, double distance) {
        double angle = Math.PI * place;
        return new Point2D(getWidth() / 2 - distance * Math.cos(angle), getHeight() - 2 - distance * Math.sin(angle));
    }
}
