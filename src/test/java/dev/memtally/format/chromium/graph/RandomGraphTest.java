package dev.memtally.format.chromium.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Sharing;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Graphs of any shape, with circles, weak nodes and owners of their own ancestors. */
class RandomGraphTest {
    @Property(seed = "1", tries = 300)
    void aParentsSizeIsThatOfItsLeavesLessOwnersWithinIt(@ForAll long seed) {
        Graph graph = randomGraph(new Random(seed));
        graph.solved().tree(1, View.ALLOCATORS).ifPresent(tree -> {
            for (int node = 1; node < tree.size(); node++) {
                assertThat(tree.valueOrZero(node, Metric.SIZE))
                        .isEqualTo(leavesBelow(tree, graph.solved().sharing(), node, node));
            }
        });
    }

    @Property(seed = "2", tries = 300)
    void effectiveSizesAddUpAndSiblingsDiffer(@ForAll long seed) {
        randomGraph(new Random(seed)).solved().tree(1, View.ALLOCATORS).ifPresent(tree -> {
            for (int node = 0; node < tree.size(); node++) {
                int[] children = tree.children(node);
                long sum = Arrays.stream(children)
                        .mapToLong(child -> tree.valueOrZero(child, Metric.EFFECTIVE_SIZE))
                        .sum();
                long effective = tree.valueOrZero(node, Metric.EFFECTIVE_SIZE);
                if (children.length > 0) {
                    assertThat(effective).isCloseTo(sum, within((long) children.length));
                    assertThat(Arrays.stream(children).mapToObj(tree::name)).doesNotHaveDuplicates();
                }
            }
        });
    }

    @Property(seed = "3", tries = 300)
    void noNodeHoldsTwoBlocks(@ForAll long seed) {
        List<Sharing.Block> blocks =
                randomGraph(new Random(seed)).solved().sharing().blocks();

        assertThat(blocks.stream().flatMap(block -> block.holders().stream()).map(Sharing.Holder::node))
                .doesNotHaveDuplicates();
    }

    /** The definition, walked afresh for each node. */
    private static long leavesBelow(Tree tree, Sharing sharing, int top, int node) {
        var ref = new NodeRef(1, View.ALLOCATORS, tree.path(node));
        boolean ownsWithinTop = sharing.ownerships(ref).stream()
                .anyMatch(edge -> edge.owner().equals(ref)
                        && edge.owned().pid() == 1
                        && edge.owned().path().startsWith(tree.path(top)));
        if (node != top && ownsWithinTop) {
            return 0;
        }
        return tree.childCount(node) == 0
                ? tree.valueOrZero(node, Metric.SIZE)
                : Arrays.stream(tree.children(node))
                        .mapToLong(child -> leavesBelow(tree, sharing, top, child))
                        .sum();
    }

    private static Graph randomGraph(Random random) {
        var graph = new Graph();
        var names = new ArrayList<String>();
        for (int count = 0; count < 25; count++) {
            var name = new StringBuilder(
                    List.of("1:a", "1:a", "1:b", "2:a", "global/g").get(random.nextInt(5)));
            for (int depth = random.nextInt(4); depth > 0; depth--) {
                name.append('/').append(random.nextInt(2));
            }
            names.add(name.toString());
            switch (random.nextInt(12)) {
                case 0 -> graph.weak(name.toString(), random.nextInt(1000));
                case 1, 2, 3 -> graph.node(name.toString());
                default -> graph.node(name.toString(), random.nextInt(1000));
            }
        }
        for (int count = 0; count < 10; count++) {
            graph.owns(names.get(random.nextInt(25)), names.get(random.nextInt(25)), random.nextInt(3));
        }
        return graph;
    }
}
