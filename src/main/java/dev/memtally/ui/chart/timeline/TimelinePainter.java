package dev.memtally.ui.chart.timeline;

import dev.memtally.analysis.series.ByteAxis;
import dev.memtally.analysis.series.Outline;
import dev.memtally.analysis.series.Tick;
import dev.memtally.model.Mark;
import dev.memtally.ui.chart.Pen;
import dev.memtally.ui.chart.timeline.TimelineData.PlacedMark;
import dev.memtally.ui.theme.Swatch;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Draws the parts of the timeline that do not depend on the pointer or the selection. */
record TimelinePainter(Pen pen, Plot plot, TimelineData data) {
    private static final double PIXELS_PER_TIME_TICK = 110;
    private static final double DOT_RADIUS = 3.5;
    private static final double GLYPH = 4;

    void paint(ByteAxis bytes) {
        paintByteAxis(bytes);
        paintLayers();
        Bursts.of(data.series(), sample -> plot.x(data.positionOfSample(sample)))
                .forEach(this::paintBurst);
        paintTimeAxis();
        paintMarks();
        paintSnapshotDots();
    }

    private void paintByteAxis(ByteAxis bytes) {
        for (Tick tick : bytes.ticks()) {
            double y = plot.y(tick.position());
            pen.horizontalLine(
                    plot.left(), plot.right(), y, (tick.position() == 0 ? Swatch.BORDER : Swatch.GRID).color());
            pen.text(tick.label(), plot.left() - 8, y, TextAlignment.RIGHT, Swatch.MUTED_TEXT.color());
        }
    }

    /** From the top down, each filled to the axis: neighbours then overlap, and show no seam. */
    private void paintLayers() {
        GraphicsContext graphics = pen.graphics();
        Outline outline = data.outline();
        int count = outline.pointCount();
        double[] xs = new double[count + 2];
        double[] ys = new double[count + 2];
        for (int layer = data.swatches().size() - 1; layer >= 0; layer--) {
            for (int point = 0; point < count; point++) {
                placeInSight(layer, point, xs, ys);
            }
            xs[count] = xs[count - 1];
            xs[count + 1] = xs[0];
            ys[count] = plot.bottom();
            ys[count + 1] = plot.bottom();
            graphics.setFill(data.swatches().get(layer).color());
            graphics.fillPolygon(xs, ys, xs.length);
        }
    }

    /** A point beyond a side slides along its line to that side. Clipping the canvas would be many times slower. */
    private void placeInSight(int layer, int point, double[] xs, double[] ys) {
        Outline outline = data.outline();
        double position = outline.position(point);
        double seen = Math.max(plot.span().from(), Math.min(plot.span().to(), position));
        int inner = Math.max(0, Math.min(outline.pointCount() - 1, point + (int) Math.signum(seen - position)));
        double run = outline.position(inner) - position;
        double part = run == 0 ? 0 : Math.min(1, (seen - position) / run);
        xs[point] = plot.x(seen);
        ys[point] = plot.y(outline.top(layer, point) * (1 - part) + outline.top(layer, inner) * part);
    }

    private void paintBurst(int sample) {
        double position = data.positionOfSample(sample);
        if (!plot.span().contains(position)) {
            return;
        }
        double x = Math.min(plot.x(position), plot.right() - Bursts.WIDTH);
        double bytes = 0;
        for (int layer = 0; layer < data.swatches().size(); layer++) {
            double bottom = plot.y(bytes);
            bytes += (double) Math.max(0, data.series().layers().get(layer).bytes(sample));
            pen.rectangle(
                    x,
                    plot.y(bytes),
                    Bursts.WIDTH,
                    bottom - plot.y(bytes),
                    data.swatches().get(layer).color());
        }
    }

    private void paintTimeAxis() {
        Span span = plot.span();
        double canvasWidth = pen.graphics().getCanvas().getWidth();
        for (Tick tick : data.axis().ticks(span.from(), span.to(), (int) (plot.width() / PIXELS_PER_TIME_TICK))) {
            double x = plot.x(tick.position());
            pen.rectangle(Math.floor(x), plot.bottom(), 1, 4, Swatch.BORDER.color());
            double middle = Math.min(x, canvasWidth - pen.widthOf(tick.label()) / 2 - 1);
            pen.text(tick.label(), middle, plot.bottom() + 13, TextAlignment.CENTER, Swatch.MUTED_TEXT.color());
        }
    }

    /** Too many to tell apart are a row of strokes. */
    private void paintSnapshotDots() {
        List<Double> inSight =
                data.snapshotPositions().stream().filter(plot.span()::contains).toList();
        boolean isCrowded = inSight.size() * 3 * DOT_RADIUS > plot.width();
        Color rim = Swatch.MUTED_TEXT.color();
        Color middle = Swatch.BACKGROUND.color();
        inSight.stream()
                .map(position -> Math.floor(plot.x(position)))
                .distinct()
                .forEach(x -> {
                    if (isCrowded) {
                        pen.rectangle(x, plot.bottom(), 1, 3, rim);
                    } else {
                        pen.disc(x + 0.5, plot.bottom(), DOT_RADIUS + 0.5, rim);
                        pen.disc(x + 0.5, plot.bottom(), DOT_RADIUS - 0.7, middle);
                    }
                });
    }

    /** One mark of a kind in a place. Each kind has a shape of its own, so that colour is not the only sign. */
    private void paintMarks() {
        var drawn = new HashSet<List<Object>>();
        List<PlacedMark> marks = data.marks().stream()
                .filter(placed -> plot.span().contains(placed.position()))
                .filter(placed -> drawn.add(List.of(placed.mark().kind(), (int) (plot.x(placed.position()) / GLYPH))))
                .sorted(Comparator.comparingDouble(PlacedMark::position))
                .toList();
        for (int index = 0; index < marks.size(); index++) {
            Mark mark = marks.get(index).mark();
            double x = Math.floor(plot.x(marks.get(index).position())) + 0.5;
            double next = index + 1 < marks.size() ? plot.x(marks.get(index + 1).position()) : plot.right();
            double y = plot.top() - 7;
            Color color = swatchOf(mark.kind()).color();
            pen.dashedVerticalLine(x, y, plot.bottom(), color.deriveColor(0, 1, 1, marks.size() > 12 ? 0.25 : 0.7));
            paintGlyph(mark.kind(), x, y, color);
            if (next - x > PIXELS_PER_TIME_TICK) {
                pen.fittedText(mark.text(), x + 2 * GLYPH, y, next - x - 4 * GLYPH, color);
            }
        }
    }

    private void paintGlyph(Mark.Kind kind, double x, double y, Color color) {
        GraphicsContext graphics = pen.graphics();
        graphics.setFill(color);
        switch (kind) {
            case PROCESS_START ->
                graphics.fillPolygon(
                        new double[] {x - 1, x + GLYPH + 1, x - 1}, new double[] {y - GLYPH, y, y + GLYPH}, 3);
            case PROCESS_END -> graphics.fillRect(x - GLYPH + 1, y - GLYPH + 1, 2 * GLYPH - 2, 2 * GLYPH - 2);
            case FAILED_ALLOCATION ->
                graphics.fillPolygon(
                        new double[] {x - GLYPH, x, x + GLYPH}, new double[] {y + GLYPH, y - GLYPH, y + GLYPH}, 3);
            case GAP ->
                graphics.fillPolygon(
                        new double[] {x - GLYPH, x, x + GLYPH, x}, new double[] {y, y - GLYPH, y, y + GLYPH}, 4);
            case RECONNECT -> pen.disc(x, y, GLYPH - 1, color);
        }
    }

    private static Swatch swatchOf(Mark.Kind kind) {
        return switch (kind) {
            case PROCESS_START, PROCESS_END, RECONNECT -> Swatch.MUTED_TEXT;
            case FAILED_ALLOCATION -> Swatch.GROWTH;
            case GAP -> Swatch.WARNING;
        };
    }
}
