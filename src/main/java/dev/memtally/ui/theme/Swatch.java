package dev.memtally.ui.theme;

import java.util.Locale;
import javafx.scene.paint.Color;

/**
 * Every colour of the window, by what it means. Style sheets know {@code SHARED_APP} as {@code -swatch-shared-app}.
 * Colours that stand side by side differ in lightness or along the blue-orange axis, which colour-blind users see.
 */
public enum Swatch {
    BACKGROUND("#ffffff", "#0d1117"),
    SURFACE("#f6f8fa", "#161b22"),
    BORDER("#d0d7de", "#30363d"),
    GRID("#eaeef2", "#21262d"),
    TEXT("#1f2328", "#e6edf3"),
    MUTED_TEXT("#59636e", "#9198a1"),
    /** Links, focus, and the outline of what is selected. */
    ACCENT("#0969da", "#58a6ff"),
    SELECTED("#ddf4ff", "#14294a"),
    SEARCH_MATCH("#f5d90a", "#f5d90a"),

    PRIVATE("#0b5cc4", "#58a6ff"),
    SHARED_APP("#5aa2f0", "#2f6fc4"),
    SHARED("#b3d7ff", "#24456f"),
    /** A part of a whole, where the colour says nothing more: share bars and trends. */
    AMOUNT("#64748b", "#8494ab"),

    ATTRIBUTED("#00806b", "#2fc4a5"),
    EXPLAINED("#93d9c8", "#1c6457"),
    UNEXPLAINED("#d0d7de", "#3d444d"),

    /** Growth, leaks and failures. */
    GROWTH("#c4320a", "#ff8562"),
    SHRINKAGE("#00708f", "#4cc3e0"),
    WARNING("#9a6700", "#d9a82e"),
    GOOD("#00806b", "#2fc4a5"),

    CATEGORY_1("#6f7fc4", "#6574b8"),
    CATEGORY_2("#e6a23c", "#c4872b"),
    CATEGORY_3("#4fa88b", "#3d8c72"),
    CATEGORY_4("#cc79a7", "#ad6590"),
    CATEGORY_5("#86c5da", "#5ba0b8"),
    CATEGORY_6("#a9793f", "#8a6335"),
    CATEGORY_7("#c5c95a", "#999d42"),
    CATEGORY_8("#8e5aa8", "#7e5296"),
    CATEGORY_9("#efb3a6", "#b9857a"),
    CATEGORY_10("#3f7f8c", "#356b76"),
    /** The rest: "12 more", and what a node has beyond its children. */
    OTHER("#b4bac2", "#535b66");

    private final String light;
    private final String dark;

    Swatch(String light, String dark) {
        this.light = light;
        this.dark = dark;
    }

    /** In the present theme. A canvas redraws when {@link Theme#current} changes. */
    public Color color() {
        return Color.web(hexIn(Theme.current().get()));
    }

    /** The name to look this colour up by in a style. */
    public String css() {
        return "-swatch-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String hexIn(Theme theme) {
        return theme == Theme.DARK ? dark : light;
    }
}
