package dev.memtally.ui.chart.tree;

/**
 * A rectangle of a treemap or a flame graph.
 *
 * @param depth 0 for the outermost tiles
 * @param isOpen whether its children are drawn inside it, below its label
 */
record Tile(Piece piece, Box box, int depth, boolean isOpen) {}
