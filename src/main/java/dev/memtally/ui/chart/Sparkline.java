package dev.memtally.ui.chart;

import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import javafx.scene.layout.Region;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;

/** A figure's course, small enough for a table cell. {@link Tree#ABSENT} leaves a gap. */
public final class Sparkline extends Region {
    /** The height spans at least this part of the highest value, so that a wobble does not look like a trend. */
    private static final double LEAST_SPAN = 0.2;

    private final Path line = new Path();
    private long[] values = {};

    public Sparkline() {
        getStyleClass().add("sparkline");
        line.getStyleClass().add("line");
        line.setManaged(false);
        getChildren().add(line);
        setPrefSize(70, 12);
        setMaxHeight(USE_PREF_SIZE);
    }

    public void setValues(long[] values) {
        if (!Arrays.equals(this.values, values)) {
            this.values = values.clone();
            requestLayout();
        }
    }

    @Override
    protected void layoutChildren() {
        double[] levels = levels(values);
        List<PathElement> elements = new ArrayList<>();
        for (int at = 0; at < levels.length; at++) {
            if (!Double.isNaN(levels[at])) {
                double x = getWidth() * at / Math.max(1, levels.length - 1);
                double y = getHeight() * (1 - levels[at]);
                if (at == 0 || Double.isNaN(levels[at - 1])) {
                    elements.add(new MoveTo(x - 1, y));
                }
                elements.add(new LineTo(x, y));
            }
        }
        line.getElements().setAll(elements);
    }

    /** Each value's height from 0 to 1, centred; NaN for an absent one. */
    static double[] levels(long[] values) {
        LongSummaryStatistics known =
                Arrays.stream(values).filter(value -> value != Tree.ABSENT).summaryStatistics();
        double range = (double) known.getMax() - (double) known.getMin();
        double span = Math.max(1, Math.max(range, known.getMax() * LEAST_SPAN));
        double middle = known.getMin() + range / 2;
        return Arrays.stream(values)
                .mapToDouble(value -> value == Tree.ABSENT ? Double.NaN : 0.5 + (value - middle) / span)
                .toArray();
    }
}
