package dev.memtally.ui.chart.tree;

import static dev.memtally.model.Metric.SIZE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TreeLayoutTest {
    private static final Box ROOM = new Box(0, 0, 800, 400);
    private static final double SLACK = 1e-6;

    @Test
    void squarifiesTheExampleOfThePaper() {
        List<Box> boxes = Squarify.cut(new Box(0, 0, 6, 4), new double[] {6, 6, 4, 3, 2, 2, 1});

        assertThat(boxes.subList(0, 2)).containsExactly(new Box(0, 0, 3, 2), new Box(0, 2, 3, 2));
        assertThat(boxes.get(2).height()).isCloseTo(7.0 / 3, within(SLACK));
        assertThat(boxes.get(3).right()).isCloseTo(6, within(SLACK));
    }

    @Test
    void aPointHitsTheInnermostTileAndAHeaderItsOwn() {
        Tree tree = treeOf(Map.of("a/x", 50L, "a/y", 25L, "b", 25L));
        Tiling tiling = TreemapLayout.of(tree, SIZE, Tree.ROOT, ROOM);

        assertThat(pathAt(tree, tiling, 100, 5)).isEqualTo("a");
        assertThat(pathAt(tree, tiling, 100, 100)).isEqualTo("a/x");
        assertThat(pathAt(tree, tiling, 700, 100)).isEqualTo("b");
        assertThat(tiling.tileAt(800, 100)).isEmpty();
    }

    @Test
    void aChainOfOnlyChildrenIsOneTile() {
        Tree tree = treeOf(Map.of("a/b/c", 10L));
        Tiling tiling = TreemapLayout.of(tree, SIZE, Tree.ROOT, ROOM);

        assertThat(tiling.tiles()).hasSize(1);
        assertThat(pathAt(tree, tiling, 1, 1)).isEqualTo("a/b/c");
        assertThat(tiling.tileShowing(tree.find(NodePath.of("a", "b")))).isPresent();
    }

    @Test
    void aNodeThatIsNearlyAllOneChildGivesWayToIt() {
        Tree tree = treeOf(Map.of("a/b/c/x", 60L, "a/b/c/y", 35L, "a/b/d", 5L, "a/e", 20L));

        assertThat(TreemapLayout.of(tree, SIZE, Tree.ROOT, ROOM).tiles())
                .filteredOn(tile -> tile.depth() == 1)
                .extracting(tile ->
                        tree.path(tile.piece().node()) + " " + tile.piece().value())
                .containsExactly("a/b/c 95", "a/e 20", "a/b/d 5");
    }

    @Test
    void twoHundredThousandSmallChildrenFoldIntoOneTile() {
        var builder = new TreeBuilder();
        builder.set(builder.append(Tree.ROOT, "large"), SIZE, 600_000);
        for (int child = 0; child < 200_000; child++) {
            builder.set(builder.append(Tree.ROOT, "n" + child), SIZE, 1);
        }
        Tree tree = builder.rollUp().build();

        assertThat(TreemapLayout.of(tree, SIZE, Tree.ROOT, ROOM).tiles())
                .extracting(Tile::piece)
                .containsExactly(new Piece(1, 1, 0, 600_000), new Piece(Tree.ROOT, Tree.ROOT, 200_000, 200_000));
        assertThat(FlameLayout.of(tree, SIZE, Tree.ROOT, 800, 9).tiles())
                .extracting(tile -> tile.box().width())
                .containsExactly(800.0, 600.0, 200.0);
    }

    @Test
    void aFlameGraphStopsAtTheRowsAskedFor() {
        Tree tree = treeOf(Map.of("f/".repeat(1500) + "f", 1L));

        assertThat(FlameLayout.of(tree, SIZE, Tree.ROOT, 800, 12).tiles()).hasSize(12);
    }

    @Property(tries = 60, seed = "6")
    void outerTilesHaveAreasInProportionToTheirValues(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 300) int size) {
        Tree tree = randomTree(seed, size);
        double areaPerByte = ROOM.area() / tree.value(Tree.ROOT, SIZE);

        assertThat(TreemapLayout.of(tree, SIZE, Tree.ROOT, ROOM).tiles())
                .filteredOn(tile -> tile.depth() == 0)
                .isNotEmpty()
                .allSatisfy(tile ->
                        assertThat(tile.box().area()).isCloseTo(tile.piece().value() * areaPerByte, within(1e-3)));
    }

    @Property(tries = 60, seed = "6")
    void tilesOfOneDepthStayInTheRoomAndNeverOverlap(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 150) int size) {
        Tree tree = randomTree(seed, size);

        for (Tiling tiling : List.of(
                TreemapLayout.of(tree, SIZE, Tree.ROOT, ROOM), FlameLayout.of(tree, SIZE, Tree.ROOT, 800, 20))) {
            for (Tile tile : tiling.tiles()) {
                assertThat(overlap(tile.box(), ROOM)).isCloseTo(tile.box().area(), within(1e-3));
                assertThat(tiling.tiles())
                        .noneMatch(other -> !other.equals(tile)
                                && other.depth() == tile.depth()
                                && overlap(other.box(), tile.box()) > SLACK);
            }
        }
    }

    @Property(tries = 60, seed = "6")
    void theMiddleOfAClosedTileHitsIt(@ForAll long seed, @ForAll @IntRange(min = 2, max = 300) int size) {
        Tiling tiling = TreemapLayout.of(randomTree(seed, size), SIZE, Tree.ROOT, ROOM);

        assertThat(tiling.tiles()).filteredOn(tile -> !tile.isOpen()).allSatisfy(tile -> {
            Box box = tile.box();
            assertThat(tiling.tileAt(box.x() + box.width() / 2, box.y() + box.height() / 2))
                    .contains(tile);
        });
    }

    private static double overlap(Box a, Box b) {
        return Math.max(0, Math.min(a.right(), b.right()) - Math.max(a.x(), b.x()))
                * Math.max(0, Math.min(a.bottom(), b.bottom()) - Math.max(a.y(), b.y()));
    }

    private static String pathAt(Tree tree, Tiling tiling, double x, double y) {
        return tree.path(tiling.tileAt(x, y).orElseThrow().piece().node()).toString();
    }

    private static Tree treeOf(Map<String, Long> leaves) {
        var builder = new TreeBuilder();
        leaves.forEach((path, bytes) -> builder.set(builder.node(NodePath.parse(path)), SIZE, bytes));
        return builder.rollUp().build();
    }

    private static Tree randomTree(long seed, int size) {
        var random = new Random(seed);
        var builder = new TreeBuilder();
        for (int node = 1; node < size; node++) {
            builder.set(builder.append(random.nextInt(node), "n" + node), SIZE, 1L << random.nextInt(24));
        }
        return builder.rollUp().build();
    }
}
