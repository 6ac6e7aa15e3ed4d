package dev.memtally.ui.chart.tree;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Nests a node's descendants as tiles whose areas go by their values, as deep as there is room for labels. */
final class TreemapLayout {
    static final double HEADER_HEIGHT = 20;

    private static final double PADDING = 3;
    private static final double LEAST_AREA = 220;
    private static final double NEARLY_ALL = 0.9;
    private static final double LEAST_OPEN_WIDTH = 48;
    private static final double LEAST_OPEN_HEIGHT = 2 * HEADER_HEIGHT + 2 * PADDING;

    private final Tree tree;
    private final Metric metric;
    private final List<Tile> tiles = new ArrayList<>();

    private TreemapLayout(Tree tree, Metric metric) {
        this.tree = tree;
        this.metric = metric;
    }

    /** The top node has no tile, unless it has no children to fill the box with. */
    static Tiling of(Tree tree, Metric metric, int top, Box box) {
        var layout = new TreemapLayout(tree, metric);
        Piece whole = Piece.of(tree, metric, top);
        if (box.area() > 0) {
            layout.place(layout.childrenOf(whole, box), whole, box, 0);
        }
        if (layout.tiles.isEmpty() && whole.value() > 0) {
            layout.tiles.add(new Tile(whole, box, 0, false));
        }
        return new Tiling(tree, layout.tiles);
    }

    private List<Piece> childrenOf(Piece parent, Box room) {
        return Piece.childrenOf(tree, metric, parent.node(), parent.value() * LEAST_AREA / room.area());
    }

    /**
     * A node that is nearly all one child would cost a header and show nothing. That child takes its place, as the end
     * of a chain, and the others go beside it.
     */
    private List<Piece> innerChildrenOf(Piece parent, Box room) {
        double leastValue = parent.value() * LEAST_AREA / room.area();
        var pieces = new ArrayList<Piece>();
        for (Piece child : childrenOf(parent, room)) {
            Piece chain = child;
            List<Piece> below = child.isFolded() ? List.of() : Piece.childrenOf(tree, metric, child.node(), leastValue);
            while (!below.isEmpty() && isNearlyAll(below.get(0), chain)) {
                pieces.addAll(below.subList(1, below.size()));
                chain = new Piece(
                        child.first(), below.get(0).node(), 0, below.get(0).value());
                below = Piece.childrenOf(tree, metric, chain.node(), leastValue);
            }
            pieces.add(chain);
        }
        pieces.sort(Comparator.comparingLong(Piece::value).reversed());
        return pieces;
    }

    private boolean isNearlyAll(Piece child, Piece parent) {
        return !child.isFolded() && tree.childCount(child.node()) > 0 && child.value() >= NEARLY_ALL * parent.value();
    }

    /** The recursion is as deep as headers fit in the box. */
    private void place(List<Piece> pieces, Piece parent, Box room, int depth) {
        double areaPerUnit = room.area() / Math.max(parent.value(), Piece.sumOf(pieces));
        List<Box> boxes = Squarify.cut(
                room,
                pieces.stream()
                        .mapToDouble(piece -> piece.value() * areaPerUnit)
                        .toArray());
        for (int index = 0; index < pieces.size(); index++) {
            Piece piece = pieces.get(index).withChain(tree, metric);
            Box box = boxes.get(index);
            Box inner = new Box(
                    box.x() + PADDING,
                    box.y() + HEADER_HEIGHT,
                    box.width() - 2 * PADDING,
                    box.height() - HEADER_HEIGHT - PADDING);
            boolean hasRoom = box.width() >= LEAST_OPEN_WIDTH && box.height() >= LEAST_OPEN_HEIGHT;
            List<Piece> children = hasRoom && !piece.isFolded() ? innerChildrenOf(piece, inner) : List.of();
            tiles.add(new Tile(piece, box, depth, !children.isEmpty()));
            place(children, piece, inner, depth + 1);
        }
    }
}
