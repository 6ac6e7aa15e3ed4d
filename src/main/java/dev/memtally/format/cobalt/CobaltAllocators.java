package dev.memtally.format.cobalt;

import static dev.memtally.model.Metric.EFFECTIVE_SIZE;
import static dev.memtally.model.Metric.SIZE;
import static dev.memtally.model.Tree.ABSENT;
import static dev.memtally.model.Tree.ROOT;

import dev.memtally.model.Attribute;
import dev.memtally.model.Limits;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One process's allocators. A parent may be listed beside its children, or not at all. There are no edges to solve:
 * Chromium has done that, and where it gives an effective size, that is believed.
 */
final class CobaltAllocators {
    private static final String UNSPECIFIED = "<unspecified>";

    private final TreeBuilder tree = new TreeBuilder();
    private final Map<Integer, List<Attribute>> attributes = new HashMap<>();

    int node(String fullName) {
        return tree.node(NodePath.of(fullName.split("/", -1)));
    }

    void set(int node, Metric metric, long value) {
        tree.set(node, metric, value);
    }

    /** The dump has no units, but Chromium ends the names of byte counts in {@code size}. */
    void addAttribute(int node, String name, long value) {
        Unit unit = name.endsWith("size") ? Unit.BYTES : Unit.COUNT;
        attributes.computeIfAbsent(node, unused -> new ArrayList<>()).add(Attribute.of(name, value, unit));
    }

    Tree build() {
        int listed = tree.size();
        boolean[] hasChildren = new boolean[listed];
        long[] childrenSize = new long[listed];
        long[] childrenEffective = new long[listed];
        Arrays.fill(childrenSize, ABSENT);
        Arrays.fill(childrenEffective, ABSENT);
        for (int node = listed - 1; node > ROOT; node--) {
            if (hasChildren[node]) {
                settleParent(node, childrenSize[node], childrenEffective[node]);
            } else if (tree.value(node, EFFECTIVE_SIZE) == ABSENT) {
                tree.set(node, EFFECTIVE_SIZE, tree.value(node, SIZE));
            }
            int parent = tree.parent(node);
            hasChildren[parent] = true;
            childrenSize[parent] = sum(childrenSize[parent], tree.value(node, SIZE));
            childrenEffective[parent] = sum(childrenEffective[parent], tree.value(node, EFFECTIVE_SIZE));
        }
        tree.set(ROOT, EFFECTIVE_SIZE, childrenEffective[ROOT]);
        return tree.build().withAttributes(node -> attributes.getOrDefault(node, List.of()));
    }

    private void settleParent(int node, long childrenSize, long childrenEffective) {
        long size = Math.max(tree.value(node, SIZE), childrenSize);
        long givenEffective = tree.value(node, EFFECTIVE_SIZE);
        long effective = childrenEffective;
        if (size > Math.max(childrenSize, 0)) {
            long restSize = size - Math.max(childrenSize, 0);
            long restEffective =
                    givenEffective == ABSENT ? restSize : Math.max(givenEffective - Math.max(childrenEffective, 0), 0);
            int rest = tree.child(node, UNSPECIFIED);
            tree.add(rest, SIZE, restSize).add(rest, EFFECTIVE_SIZE, restEffective);
            effective = sum(childrenEffective, restEffective);
        }
        tree.set(node, SIZE, size).set(node, EFFECTIVE_SIZE, givenEffective == ABSENT ? effective : givenEffective);
    }

    private static long sum(long first, long second) {
        return first == ABSENT ? second : second == ABSENT ? first : Limits.checked(first + second);
    }
}
