package dev.memtally.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.testing.RandomTrees;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class TreeTest {
    @Test
    void namesThatShareAHashCodeStayApart() {
        List<String> names = IntStream.range(1024, 2048)
                .mapToObj(
                        bits -> Integer.toBinaryString(bits).replace("0", "Aa").replace("1", "BB"))
                .toList();
        var builder = new TreeBuilder();
        names.forEach(name -> builder.child(Tree.ROOT, name));
        names.forEach(name -> builder.child(Tree.ROOT, name));
        Tree tree = builder.build();

        assertThat(tree.size()).isEqualTo(1 + 1024);
        assertThat(names)
                .allMatch(name -> tree.name(tree.find(NodePath.of(name))).equals(name));
    }

    @Test
    void counterpartsHaveTheSamePathInAnyOrder() {
        Tree tree = treeOfPaths("a/x", "a/y", "b/x", "c/x");
        Tree other = treeOfPaths("a/x", "c/y", "c/x", "a/y");

        // The other's nodes are: root, a, a/x, c, c/y, c/x, a/y.
        assertThat(tree.counterpartsIn(other)).containsExactly(Tree.ROOT, 1, 2, 6, Tree.NONE, Tree.NONE, 3, 5);
    }

    private static Tree treeOfPaths(String... paths) {
        var builder = new TreeBuilder();
        Arrays.stream(paths).map(NodePath::parse).forEach(builder::node);
        return builder.build();
    }

    @Test
    void aPathCopiedFromAnExportFindsItsControlCharacters() {
        assertThat(NodePath.parse("a\\u001b/\\\\u001b").names()).containsExactly("a\033", "\\u001b");
    }

    @Test
    void rollingUpAddsChildrenAndLeavesAbsentFiguresAbsent() {
        var builder = new TreeBuilder();
        builder.add(builder.node(NodePath.of("a", "b")), Metric.SIZE, 3);
        builder.add(builder.node(NodePath.of("a", "c")), Metric.SIZE, 4);
        builder.add(builder.node(NodePath.of("d")), Metric.COUNT, 1);
        Tree tree = builder.rollUp().build();

        assertThat(tree.value(tree.find(NodePath.of("a")), Metric.SIZE)).isEqualTo(7);
        assertThat(tree.value(tree.find(NodePath.of("d")), Metric.SIZE)).isEqualTo(Tree.ABSENT);
        assertThat(tree.find(NodePath.of("a", "x", "y"))).isEqualTo(Tree.NONE);
        assertThat(tree.total(Metric.PSS)).isEmpty();
    }

    @Test
    void childrenAreRankedLargestFirstThenByNameWithAbsentOnesLast() {
        var builder = new TreeBuilder();
        builder.child(Tree.ROOT, "absent");
        builder.set(builder.child(Tree.ROOT, "z"), Metric.SIZE, 0);
        builder.set(builder.child(Tree.ROOT, "y"), Metric.SIZE, 0);
        builder.set(builder.child(Tree.ROOT, "large"), Metric.SIZE, 9);
        Tree tree = builder.build();

        assertThat(Arrays.stream(tree.childrenBy(Tree.ROOT, Metric.SIZE)).mapToObj(tree::name))
                .containsExactly("large", "y", "z", "absent");
    }

    @Test
    void aTotalThatWouldWrapIsRefused() {
        var builder = new TreeBuilder().add(Tree.ROOT, Metric.SIZE, Limits.MAX_VALUE);

        assertThatThrownBy(() -> builder.add(Tree.ROOT, Metric.SIZE, 1)).hasMessageContaining("limit of 4.0 PiB");
    }

    @Test
    void aTreePastTheDepthLimitIsRefused() {
        var builder = new TreeBuilder();
        for (int node = 0; node <= Limits.MAX_TREE_DEPTH; node++) {
            builder.append(node, "deeper");
        }

        assertThatThrownBy(builder::build).hasMessage("a tree is deeper than the limit of 2,000 levels");
    }

    @Property(seed = "1", tries = 30)
    void everyNodeIsFoundByItsPath(@ForAll long seed, @ForAll @IntRange(min = 1, max = 2000) int nodes) {
        Tree tree = RandomTrees.of(seed, nodes);

        for (int node = 0; node < tree.size(); node++) {
            assertThat(tree.find(tree.path(node))).isEqualTo(node);
        }
    }

    @Property(seed = "1", tries = 300)
    void aPathIsReadBackAsWritten(
            @ForAll @Size(max = 4) List<@Chars({'a', 't', '.', '/', '\\', '\t', '\n', '\r'}) String> names) {
        var path = new NodePath(names);

        assertThat(NodePath.parse(path.toString())).isEqualTo(path);
        assertThat(path.toString()).doesNotContain("\t", "\n", "\r");
    }
}
