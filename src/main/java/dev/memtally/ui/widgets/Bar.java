package dev.memtally.ui.widgets;

import dev.memtally.ui.theme.Swatch;
import java.util.List;
import javafx.scene.layout.Region;

/** A horizontal bar of coloured segments. The style class {@code track} shows the unfilled rest. */
public final class Bar extends Region {
    /** The fraction is of the bar's whole width. */
    public record Segment(Swatch swatch, double fraction) {}

    private List<Segment> segments = List.of();

    public Bar(String... styleClasses) {
        getStyleClass().add("bar");
        getStyleClass().addAll(styleClasses);
    }

    public void show(Swatch swatch, double fraction) {
        show(List.of(new Segment(swatch, fraction)));
    }

    public void show(List<Segment> leftToRight) {
        segments = leftToRight;
        while (getChildren().size() < segments.size()) {
            getChildren().add(new Region());
        }
        for (int index = 0; index < segments.size(); index++) {
            getChildren()
                    .get(index)
                    .setStyle(
                            "-fx-background-color:" + segments.get(index).swatch.css());
        }
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double x = 0;
        for (int index = 0; index < getChildren().size(); index++) {
            double fraction = index < segments.size() ? segments.get(index).fraction : 0;
            // Anything at all is at least a pixel wide.
            double width = fraction > 0 ? Math.min(getWidth() - x, Math.max(1, snapSizeX(fraction * getWidth()))) : 0;
            getChildren().get(index).resizeRelocate(x, 0, width, getHeight());
            x += width;
        }
    }
}
