package dev.memtally.ui.chart.tree;

import dev.memtally.model.Tree;
import dev.memtally.ui.chart.ChartCanvas;
import dev.memtally.ui.chart.Pen;
import dev.memtally.ui.chart.tree.TreeChartModel.Kind;
import dev.memtally.ui.theme.Swatch;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The canvas of both the treemap and the flame graph, which differ only in their layout. */
final class TreeChart extends ChartCanvas {
    /** What is on the screen, which is what a click means even if newer figures have come. */
    private record Drawn(ChartedTree charted, Tiling tiling, int top) {}

    private final TreeChartModel model;
    private @Nullable Drawn drawn;

    /** Only a flame graph can be taller than the canvas. */
    private double scrolledY;

    private boolean mustRevealSelection;

    TreeChart(TreeChartModel model) {
        super("tree-chart", "chart of the tree", 12);
        this.model = model;
        setFocusTraversable(true);
        setAccessibleHelp("Arrow keys move the selection, Enter zooms in, Backspace zooms out.");
        setOnMouseClicked(this::click);
        setOnScroll(event -> {
            scrolledY = Math.max(0, scrolledY - event.getDeltaY());
            redraw();
        });
        model.charted().subscribe(charted -> redraw());
        model.coloring().subscribe(coloring -> redraw());
        model.kind().subscribe(kind -> startAtTop());
        model.zoom().subscribe(zoom -> startAtTop());
        model.state().selection().map(at -> at.path()).subscribe(path -> {
            mustRevealSelection = true;
            if (isFlame()) {
                redraw();
            }
            redrawOverlay();
        });
    }

    @Override
    protected void drawChart(Pen pen) {
        Drawn now = model.charted().getValue().map(this::layOut).orElse(null);
        drawn = now;
        if (now == null) {
            return;
        }
        double bottom = now.tiling.tiles().stream()
                .mapToDouble(tile -> tile.box().bottom())
                .max()
                .orElse(0);
        scrolledY = Math.max(0, Math.min(scrolledY, Math.floor(bottom - getHeight())));
        var painter = new TilePainter(
                pen, now.charted, model.state().colors(), model.coloring().get());
        now.tiling.tiles().stream()
                .filter(tile -> tile.box().bottom() > scrolledY && tile.box().y() < scrolledY + getHeight())
                .forEach(tile -> painter.paint(tile, scrolledY));
        if (bottom > scrolledY + getHeight() + 1) {
            String hint = "Scroll for deeper levels";
            double width = pen.widthOf(hint) + 12;
            pen.rectangle(getWidth() - width, getHeight() - 18, width, 18, Swatch.BACKGROUND.color());
            pen.text(hint, getWidth() - 6, getHeight() - 9, TextAlignment.RIGHT, Swatch.MUTED_TEXT.color());
        }
    }

    @Override
    protected void drawOverlay(Pen pen) {
        Drawn now = drawn;
        if (now == null) {
            return;
        }
        selectedTile(now).ifPresent(tile -> {
            outline(pen, tile, Swatch.BACKGROUND.color(), 3);
            outline(pen, tile, Swatch.TEXT.color(), 2);
            setAccessibleText(String.join(", ", now.charted.describe(tile.piece())));
        });
        pointer()
                .ifPresent(at -> now.tiling
                        .tileAt(at.getX(), at.getY() + scrolledY)
                        .ifPresent(tile -> {
                            outline(pen, tile, Swatch.TEXT.color(), 1);
                            pen.card(at, now.charted.describe(tile.piece()));
                        }));
    }

    @Override
    protected boolean handleKey(KeyEvent key) {
        Drawn now = drawn;
        if (now == null) {
            return false;
        }
        Piece piece =
                selectedTile(now).map(Tile::piece).orElse(Piece.of(now.charted.tree(), now.charted.metric(), now.top));
        int parent = Math.max(Tree.ROOT, now.charted.tree().parent(piece.first()));
        switch (key.getCode()) {
            case LEFT -> selectBeside(now.tiling.childrenOf(parent), piece, -1);
            case RIGHT -> selectBeside(now.tiling.childrenOf(parent), piece, 1);
            case UP -> model.select(parent);
            case DOWN -> selectBeside(now.tiling.childrenOf(piece.node()), piece, 1);
            case ENTER -> model.zoomTo(piece.node());
            case BACK_SPACE, ESCAPE -> model.zoomOut();
            default -> {
                return false;
            }
        }
        return true;
    }

    private Drawn layOut(ChartedTree charted) {
        Tree tree = charted.tree();
        int top = charted.nearest(model.zoom().getValue());
        if (!isFlame()) {
            scrolledY = 0;
            return new Drawn(
                    charted,
                    TreemapLayout.of(tree, charted.metric(), top, new Box(0, 0, getWidth(), getHeight())),
                    top);
        }
        if (mustRevealSelection) {
            mustRevealSelection = false;
            double y = FlameLayout.ROW_HEIGHT
                    * (model.state().selection().get().path().names().size()
                            - tree.path(top).names().size());
            scrolledY = Math.max(0, Math.min(y, Math.max(scrolledY, y + FlameLayout.ROW_HEIGHT - getHeight())));
        }
        int rows = (int) ((scrolledY + getHeight()) / FlameLayout.ROW_HEIGHT) + 2;
        return new Drawn(charted, FlameLayout.of(tree, charted.metric(), top, getWidth(), rows), top);
    }

    private void click(MouseEvent event) {
        Drawn now = drawn;
        if (event.getButton() == MouseButton.SECONDARY) {
            model.zoomOut();
        } else if (now != null && event.getButton() == MouseButton.PRIMARY) {
            now.tiling.tileAt(event.getX(), event.getY() + scrolledY).ifPresent(tile -> {
                model.select(tile.piece().node());
                if (event.getClickCount() == 2) {
                    model.zoomTo(tile.piece().node());
                }
            });
        }
    }

    /** The first of the tiles if the piece is none of them. */
    private void selectBeside(List<Tile> tiles, Piece piece, int direction) {
        int next = tiles.stream().map(Tile::piece).toList().indexOf(piece) + direction;
        if (next >= 0 && next < tiles.size()) {
            model.select(tiles.get(next).piece().node());
        }
    }

    private Optional<Tile> selectedTile(Drawn now) {
        int node = now.charted.nearest(model.state().selection().get().path());
        return node == Tree.ROOT ? Optional.empty() : now.tiling.tileShowing(node);
    }

    private void outline(Pen pen, Tile tile, Color color, double thickness) {
        Box box = TilePainter.onPixels(tile.box(), scrolledY);
        pen.graphics().setStroke(color);
        pen.graphics().setLineWidth(thickness);
        pen.graphics()
                .strokeRect(
                        box.x() + thickness / 2,
                        box.y() + thickness / 2,
                        box.width() - thickness,
                        box.height() - thickness);
    }

    private void startAtTop() {
        scrolledY = 0;
        redraw();
    }

    private boolean isFlame() {
        return model.kind().getValue() == Kind.FLAME;
    }
}
