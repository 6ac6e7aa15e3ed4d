package dev.memtally.ui.chart;

import java.util.Locale;

/** A colour of the theme, by what a chart uses it for. The style sheet sets each, as {@code -chart-text} and so on. */
public enum Ink {
    BACKGROUND,
    /** Behind a tooltip. */
    OVERLAY,
    TEXT,
    MUTED,
    GRID,
    BORDER,
    ACCENT,
    SUCCESS,
    WARNING,
    DANGER;

    String cssProperty() {
        return "-chart-" + name().toLowerCase(Locale.ROOT);
    }
}
