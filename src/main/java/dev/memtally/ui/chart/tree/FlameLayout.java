package dev.memtally.ui.chart.tree;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.List;

/** Lays a node across the top and each generation in a row below it, largest first, with widths that go by value. */
final class FlameLayout {
    static final double ROW_HEIGHT = 20;

    private static final double LEAST_WIDTH = 3;

    private FlameLayout() {}

    /** At most {@code maxRows} rows, however deep the tree. */
    static Tiling of(Tree tree, Metric metric, int top, double width, int maxRows) {
        var tiles = new ArrayList<Tile>();
        tiles.add(new Tile(Piece.of(tree, metric, top), new Box(0, 0, width, ROW_HEIGHT), 0, false));
        for (int next = 0; next < tiles.size() && tiles.get(next).depth() + 1 < maxRows; next++) {
            Tile parent = tiles.get(next);
            if (!parent.piece().isFolded() && parent.box().width() >= LEAST_WIDTH) {
                addChildren(tree, metric, parent, tiles);
            }
        }
        return new Tiling(tree, tiles);
    }

    private static void addChildren(Tree tree, Metric metric, Tile parent, List<Tile> tiles) {
        Box above = parent.box();
        long whole = parent.piece().value();
        List<Piece> pieces = Piece.childrenOf(tree, metric, parent.piece().node(), whole * LEAST_WIDTH / above.width());
        double widthPerUnit = above.width() / Math.max(whole, Piece.sumOf(pieces));
        double x = above.x();
        for (Piece piece : pieces) {
            var box = new Box(x, above.bottom(), piece.value() * widthPerUnit, ROW_HEIGHT);
            tiles.add(new Tile(piece, box, parent.depth() + 1, false));
            x = box.right();
        }
    }
}
