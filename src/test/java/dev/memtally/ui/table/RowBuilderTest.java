package dev.memtally.ui.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import dev.memtally.ui.state.Shown;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class RowBuilderTest {
    private final Unfolding unfolding = new Unfolding();

    @Test
    void rowsComeLargestFirstAndOnlyChildrenJoinTheirParent() {
        List<Row> rows = rows(Map.of("a/b/c", 10L, "d", 30L), Map.of(), Sort.LARGEST_FIRST, NodePath.ROOT);

        assertThat(rows).extracting(Row::label).containsExactly("d", "a / b / c");
        assertThat(rows).extracting(Row::share).containsExactly(0.75, 0.25);
        assertThat(rows.get(1).standsFor(NodePath.of("a", "b"))).isTrue();
    }

    @Test
    void aNewNodeHasGrownByAllOfItsSize() {
        var byChange = new Sort(Field.Fixed.CHANGE, false);

        List<Row> rows = rows(Map.of("old", 90L, "new", 5L), Map.of("old", 100L), byChange, NodePath.ROOT);

        assertThat(rows).extracting(Row::label).containsExactly("new", "old");
        assertThat(rows).extracting(Row::change).containsExactly(5L, -10L);
    }

    @Test
    void theSelectedNodeIsListedEvenFromTheLongTail() {
        Map<String, Long> sizes = new HashMap<>();
        for (long size = 1; size <= 1000; size++) {
            sizes.put("n" + size, size);
        }

        List<Row> rows = rows(sizes, Map.of(), Sort.LARGEST_FIRST, NodePath.of("n7"));
        assertThat(rows).extracting(Row::label).endsWith("n961", "n7", "959 more");

        unfolding.showMoreBelow(NodePath.ROOT);
        assertThat(rows(sizes, Map.of(), Sort.LARGEST_FIRST, NodePath.ROOT))
                .extracting(Row::label)
                .endsWith("n711", "710 more");
    }

    @Property(tries = 100, seed = "1")
    void theRowsAddUpToTheWholeHoweverTheyAreFolded(
            @ForAll @Size(min = 1, max = 120) List<@LongRange(max = 1000) Long> sizes, @ForAll boolean isReversed) {
        Map<String, Long> nodes = new HashMap<>();
        sizes.forEach(size -> nodes.put("n" + nodes.size(), size));

        List<Row> rows = rows(nodes, Map.of(), new Sort(Field.Fixed.VALUE, isReversed), NodePath.ROOT);

        assertThat(rows.stream().mapToLong(row -> row.figure(Metric.SIZE)).sum())
                .isEqualTo(sizes.stream().mapToLong(size -> size).sum());
    }

    private List<Row> rows(Map<String, Long> now, Map<String, Long> before, Sort sort, NodePath selected) {
        Tree tree = treeOf(now);
        Snapshot none = Snapshot.builder().build();
        var shown = new Shown(
                Capture.builder("Test").build(),
                1,
                0,
                1,
                View.HEAP,
                false,
                none,
                none,
                Optional.of(tree),
                Optional.of(treeOf(before)),
                Metric.SIZE);
        return new RowBuilder(shown, tree, sort, unfolding, selected).topRows();
    }

    private static Tree treeOf(Map<String, Long> sizes) {
        var tree = new TreeBuilder();
        sizes.forEach((path, size) -> tree.add(tree.node(NodePath.parse(path)), Metric.SIZE, size));
        return tree.rollUp().build();
    }
}
