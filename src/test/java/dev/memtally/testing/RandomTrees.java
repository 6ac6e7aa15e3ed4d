package dev.memtally.testing;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import java.util.Random;

/** Trees whose sizes add up, with inner nodes that hold some bytes themselves. */
public final class RandomTrees {
    private RandomTrees() {}

    public static Tree of(long seed, int nodes) {
        var random = new Random(seed);
        var tree = new TreeBuilder().add(Tree.ROOT, Metric.SIZE, 0);
        for (int added = 0; added < nodes; added++) {
            int parent = random.nextBoolean() ? Tree.ROOT : random.nextInt(tree.size());
            tree.add(tree.child(parent, "n" + random.nextInt(nodes)), Metric.SIZE, random.nextInt(10_000));
        }
        return tree.rollUp().build();
    }
}
