package dev.memtally.ui.chart;

import dev.memtally.ui.theme.Theme;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** Measures text as the sum of its characters, each laid out once: a treemap fits hundreds of labels a frame. */
final class TextWidths {
    private static final String ELLIPSIS = "…";

    /** A shorter stump says nothing. */
    private static final int LEAST_CHARS = 4;

    private final Text probe = new Text();
    private final Map<Integer, Double> ofCodePoint = new HashMap<>();

    TextWidths(double fontSize) {
        probe.setFont(Theme.font(fontSize, FontWeight.NORMAL));
    }

    Font font() {
        return probe.getFont();
    }

    double of(String text) {
        return text.codePoints().mapToDouble(this::of).sum();
    }

    /** The text on one line, cut to a width; empty if too little of it fits. */
    String fit(String text, double width) {
        double used = 0;
        int cut = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            if (used + of(ELLIPSIS.charAt(0)) <= width) {
                cut = at;
            }
            used += of(text.codePointAt(at));
            if (used > width) {
                return cut < LEAST_CHARS ? "" : oneLine(text.substring(0, cut).stripTrailing()) + ELLIPSIS;
            }
        }
        return oneLine(text);
    }

    private static String oneLine(String text) {
        return text.replace('\n', ' ');
    }

    private double of(int codePoint) {
        return ofCodePoint.computeIfAbsent(codePoint, unused -> {
            probe.setText(Character.toString(codePoint));
            return probe.getLayoutBounds().getWidth();
        });
    }
}
