package dev.memtally.ui.chart.tree;

import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.ui.chart.NodeColors;
import dev.memtally.ui.chart.Pen;
import dev.memtally.ui.chart.tree.TreeChartModel.Coloring;
import dev.memtally.ui.theme.CategoryColors;
import dev.memtally.ui.theme.Swatch;
import java.util.EnumMap;
import java.util.Map;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Colours and labels the tiles of one drawing. */
final class TilePainter {
    private static final double INSET = 5;
    private static final double MATCH_STRIP = 3;
    private static final double LINE_HEIGHT = 16;
    private static final double LEAST_LABEL_WIDTH = 30;

    private final Pen pen;
    private final ChartedTree charted;
    private final CategoryColors categories;
    private final boolean isByChange;
    private final Map<Swatch, Color> palette = new EnumMap<>(Swatch.class);

    TilePainter(Pen pen, ChartedTree charted, CategoryColors categories, Coloring coloring) {
        this.pen = pen;
        this.charted = charted;
        this.categories = categories;
        isByChange = coloring == Coloring.CHANGE && charted.hasBaseline();
    }

    /** Whole pixels, less one at the right and below to part the tile from its neighbours. */
    static Box onPixels(Box box, double scrolledY) {
        double x = Math.rint(box.x());
        double y = Math.rint(box.y() - scrolledY);
        return new Box(
                x,
                y,
                Math.max(1, Math.rint(box.right()) - x - 1),
                Math.max(1, Math.rint(box.bottom() - scrolledY) - y - 1));
    }

    void paint(Tile tile, double scrolledY) {
        Box box = onPixels(tile.box(), scrolledY);
        Color fill = fillOf(tile);
        pen.rectangle(box.x() - 1, box.y() - 1, box.width() + 2, box.height() + 2, color(Swatch.BACKGROUND));
        pen.rectangle(box.x(), box.y(), box.width(), box.height(), fill);
        if (!tile.isOpen() && charted.holdsMatch(tile.piece())) {
            double height = Math.min(MATCH_STRIP, box.height());
            pen.rectangle(box.x(), box.bottom() - height, box.width(), height, color(Swatch.SEARCH_MATCH));
        }
        if (box.width() >= LEAST_LABEL_WIDTH && box.height() >= LINE_HEIGHT) {
            double lightness = 0.3 * fill.getRed() + 0.59 * fill.getGreen() + 0.11 * fill.getBlue();
            Color text = lightness > 0.53 ? Color.gray(0.08) : Color.WHITE;
            label(tile, box, charted.isPassedOver(tile.piece()) ? color(Swatch.MUTED_TEXT) : text);
        }
    }

    /** The figure goes below the name where there is room, else beside it, else nowhere. */
    private void label(Tile tile, Box box, Color color) {

        String figure = figureOf(tile.piece());
        double room = box.width() - 2 * INSET;
        String name = nameFor(tile, room);
        double x = box.x() + INSET;
        double y = box.y() + Math.min(box.height(), TreemapLayout.HEADER_HEIGHT) / 2;
        Color faint = color.deriveColor(0, 1, 1, 0.8);
        pen.fittedText(name, x, y, room, color);
        if (!tile.isOpen() && box.height() >= 2 * LINE_HEIGHT + INSET && pen.widthOf(figure) <= room) {
            pen.text(figure, x, y + LINE_HEIGHT, TextAlignment.LEFT, faint);
        } else if (pen.widthOf(name) + INSET * 2 + pen.widthOf(figure) <= room) {
            pen.text(figure, x + pen.widthOf(name) + INSET * 2, y, TextAlignment.LEFT, faint);
        }
    }

    /** A chain that does not fit goes by its last name, or by its category if it is outermost. */
    private String nameFor(Tile tile, double room) {
        Piece piece = tile.piece();
        String whole = charted.name(piece);
        return piece.isFolded() || pen.widthOf(whole) <= room
                ? whole
                : charted.label(tile.depth() == 0 ? piece.first() : piece.node());
    }

    private String figureOf(Piece piece) {
        long change = isByChange ? charted.change(piece) : Tree.ABSENT;
        return change == Tree.ABSENT || change == 0
                ? charted.metric().unit().format(piece.value())
                : charted.metric().unit().formatChange(change);
    }

    private Color fillOf(Tile tile) {
        Piece piece = tile.piece();
        if (charted.isMatch(piece)) {
            return color(Swatch.SEARCH_MATCH);
        }
        Color fill = isByChange ? byChange(piece) : byCategory(tile);
        return charted.isPassedOver(piece) ? fill.interpolate(color(Swatch.BACKGROUND), 0.8) : fill;
    }

    /** The deeper the colour, the greater the part of the node that came or went. */
    private Color byChange(Piece piece) {
        long change = charted.change(piece);
        if (change == Tree.ABSENT || change == 0) {
            return color(Swatch.GRID);
        }
        double part = Math.abs((double) change) / Math.max(piece.value(), piece.value() - change);
        return color(Swatch.GRID)
                .interpolate(color(change > 0 ? Swatch.GROWTH : Swatch.SHRINKAGE), 0.9 * Math.sqrt(part));
    }

    /** Each level is paler than the one around it, up to a point from which they take turns. */
    private Color byCategory(Tile tile) {
        int shade = tile.depth() < 4 ? tile.depth() : 2 + tile.depth() % 2;
        return color(swatchOf(tile.piece().node())).interpolate(color(Swatch.BACKGROUND), 0.14 * shade);
    }

    private Swatch swatchOf(int node) {
        Tree tree = charted.tree();
        boolean isGpu = charted.shown().view() == View.GPU;
        if (node == Tree.ROOT || (isGpu && tree.childCount(node) > 0)) {
            return Swatch.OTHER;
        }
        int top = node;
        // One colour for everything, as for all below "cobalt", would say nothing. Nor is there a timeline to agree
        // with.
        int trunk = tree.childCount(Tree.ROOT) == 1
                        && charted.shown().capture().timeline().size() == 1
                ? tree.children(Tree.ROOT)[0]
                : Tree.ROOT;
        if (node == trunk && tree.childCount(trunk) > 0) {
            return Swatch.OTHER;
        }
        while (tree.parent(top) != Tree.ROOT && tree.parent(top) != trunk) {
            top = tree.parent(top);
        }
        NodePath category = isGpu ? tree.path(node) : NodePath.of(tree.label(top));
        return charted.processAt(top)
                .map(categories::ofProcess)
                .orElseGet(() -> NodeColors.of(categories, charted.shown().nodeAt(category)));
    }

    private Color color(Swatch swatch) {
        return palette.computeIfAbsent(swatch, Swatch::color);
    }
}
