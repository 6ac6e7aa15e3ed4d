package dev.memtally.ui.chart;

import dev.memtally.ui.theme.Swatch;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Draws on a chart. Text is centred on its y, and lines are one sharp pixel wide. */
public final class Pen {
    private static final double CARD_PADDING = 8;
    private static final double CARD_OFFSET = 14;
    private static final double CARD_MAX_WIDTH = 520;

    private final GraphicsContext graphics;
    private final TextWidths widths;

    Pen(GraphicsContext graphics, TextWidths widths) {
        this.graphics = graphics;
        this.widths = widths;
        graphics.setFont(widths.font());
        graphics.setTextBaseline(VPos.CENTER);
    }

    public GraphicsContext graphics() {
        return graphics;
    }

    public double widthOf(String text) {
        return widths.of(text);
    }

    public void text(String text, double x, double y, TextAlignment alignment, Color color) {
        graphics.setFill(color);
        graphics.setTextAlign(alignment);
        graphics.fillText(text, Math.rint(x), Math.rint(y));
    }

    /** From the left, cut short where it is wider than the room. */
    public void fittedText(String text, double x, double y, double room, Color color) {
        String fitted = widths.fit(text, room);
        if (!fitted.isEmpty()) {
            text(fitted, x, y, TextAlignment.LEFT, color);
        }
    }

    public void rectangle(double x, double y, double width, double height, Color color) {
        graphics.setFill(color);
        graphics.fillRect(x, y, width, height);
    }

    public void disc(double x, double y, double radius, Color color) {
        graphics.setFill(color);
        graphics.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    public void horizontalLine(double fromX, double toX, double y, Color color) {
        rectangle(fromX, Math.floor(y), toX - fromX, 1, color);
    }

    public void dashedVerticalLine(double x, double fromY, double toY, Color color) {
        for (double y = fromY; y < toY; y += 6) {
            rectangle(Math.floor(x), y, 1, Math.min(3, toY - y), color);
        }
    }

    /** A tooltip beside the pointer, kept inside the canvas. Its first line is the heading. */
    public void card(Point2D pointer, List<String> lines) {
        double lineHeight = Math.ceil(widths.font().getSize() * 1.45);
        double canvasWidth = graphics.getCanvas().getWidth();
        double widest = lines.stream().mapToDouble(widths::of).max().orElse(0);
        double room = Math.ceil(Math.min(widest + 1, Math.min(CARD_MAX_WIDTH, canvasWidth - 3 * CARD_PADDING)));
        double width = room + 2 * CARD_PADDING;
        double height = lines.size() * lineHeight + CARD_PADDING;
        double x = beside(pointer.getX(), width, canvasWidth);
        double y = beside(pointer.getY(), height, graphics.getCanvas().getHeight());
        graphics.setFill(Swatch.BORDER.color());
        graphics.fillRoundRect(x - 1, y - 1, width + 2, height + 2, 10, 10);
        graphics.setFill(Swatch.SURFACE.color());
        graphics.fillRoundRect(x, y, width, height, 8, 8);
        for (int line = 0; line < lines.size(); line++) {
            double middle = y + CARD_PADDING / 2 + (line + 0.5) * lineHeight;
            fittedText(
                    lines.get(line),
                    x + CARD_PADDING,
                    middle,
                    room,
                    (line == 0 ? Swatch.TEXT : Swatch.MUTED_TEXT).color());
        }
    }

    private static double beside(double pointer, double size, double limit) {
        double after = pointer + CARD_OFFSET;
        return Math.rint(after + size < limit ? after : Math.max(1, pointer - CARD_OFFSET - size));
    }
}
