package dev.memtally.ui.chart.tree;

import dev.memtally.model.Tree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A tree laid out. A tile comes after the one that it lies in or below, so the list is also the order of drawing. */
final class Tiling {
    private final Tree tree;
    private final List<Tile> tiles;
    private final Map<Integer, Tile> byFirstNode = new HashMap<>();

    Tiling(Tree tree, List<Tile> tiles) {
        this.tree = tree;
        this.tiles = tiles;
        tiles.stream()
                .filter(tile -> !tile.piece().isFolded())
                .forEach(tile -> byFirstNode.put(tile.piece().first(), tile));
    }

    List<Tile> tiles() {
        return tiles;
    }

    /** The innermost tile at a point. */
    Optional<Tile> tileAt(double x, double y) {
        for (int index = tiles.size() - 1; index >= 0; index--) {
            if (tiles.get(index).box().contains(x, y)) {
                return Optional.of(tiles.get(index));
            }
        }
        return Optional.empty();
    }

    /** The node's own tile or, if it is too small to have one, that of its nearest ancestor. */
    Optional<Tile> tileShowing(int node) {
        for (int at = node; at != Tree.NONE; at = tree.parent(at)) {
            Tile tile = byFirstNode.get(at);
            if (tile != null) {
                return Optional.of(tile);
            }
        }
        return Optional.empty();
    }

    /** The tiles of a node's children, largest first. */
    List<Tile> childrenOf(int node) {
        return tiles.stream()
                .filter(tile ->
                        !tile.piece().isFolded() && tree.parent(tile.piece().first()) == node)
                .toList();
    }
}
