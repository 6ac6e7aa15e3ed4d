package dev.memtally.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import dev.memtally.testing.RandomTrees;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TreesTest {
    @Test
    void bottomUpGathersAFunctionFromAllItsCallers() {
        var stacks = new TreeBuilder();
        stacks.add(stacks.node(NodePath.of("main", "paint", "alloc")), Metric.SIZE, 10);
        stacks.add(stacks.node(NodePath.of("main", "layout", "alloc")), Metric.SIZE, 20);
        stacks.add(stacks.node(NodePath.of("main", "layout")), Metric.SIZE, 5);
        Tree inverted = Trees.invert(Trees.withRemainders(stacks.rollUp().build(), View.HEAP), View.HEAP);

        assertThat(size(inverted, "alloc")).isEqualTo(30);
        assertThat(size(inverted, "alloc/layout/main")).isEqualTo(20);
        assertThat(size(inverted, "layout")).isEqualTo(5);
        assertThat(size(inverted, "main")).isEqualTo(Tree.ABSENT);
    }

    @Test
    void overlappingCategoriesGetNoRemainder() {
        var categories = new TreeBuilder().set(Tree.ROOT, Metric.PRIVATE, 100);
        Tree tree = categories
                .set(categories.child(Tree.ROOT, "Read-only"), Metric.PRIVATE, 1)
                .build();

        assertThat(Trees.withRemainders(tree, View.CATEGORIES).size()).isEqualTo(2);
    }

    @Property(seed = "1", tries = 50)
    void withRemaindersEveryParentIsTheSumOfItsChildren(@ForAll long seed) {
        Tree tree = Trees.withRemainders(RandomTrees.of(seed, 200), View.HEAP);

        for (int node = 0; node < tree.size(); node++) {
            if (tree.childCount(node) > 0) {
                assertThat(Arrays.stream(tree.children(node))
                                .mapToLong(child -> tree.value(child, Metric.SIZE))
                                .sum())
                        .isEqualTo(tree.value(node, Metric.SIZE));
            }
        }
    }

    @Property(seed = "1", tries = 50)
    void invertingKeepsTheTotal(@ForAll long seed) {
        Tree tree = RandomTrees.of(seed, 200);

        assertThat(Trees.invert(tree, View.HEAP).total(Metric.SIZE)).isEqualTo(tree.total(Metric.SIZE));
    }

    private static long size(Tree tree, String path) {
        return tree.value(tree.find(NodePath.parse(path)), Metric.SIZE);
    }
}
