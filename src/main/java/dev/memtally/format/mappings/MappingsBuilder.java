package dev.memtally.format.mappings;

import dev.memtally.model.Limits;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up one process's mappings at one moment into a tree: classes, finer groups, and names as leaves. */
public final class MappingsBuilder {
    private static final List<Metric> PARTS_BY_NAME =
            List.of(Metric.FILE_RESIDENT, Metric.FILE_PSS, Metric.UNNAMED_RESIDENT, Metric.UNNAMED_PSS);

    private final MappingClassifier classifier;
    private final List<Metric> metrics;
    private final Map<String, Leaf> leavesByName = new HashMap<>();
    private final List<Leaf> leaves = new ArrayList<>();

    /** The library that the last mapping belonged to, if it did. */
    private @Nullable MappingKind library;

    private long lastEnd;

    /** The metrics are those that the input has for a mapping. Private, shared and resident follow from their parts. */
    public MappingsBuilder(MappingClassifier classifier, List<Metric> metrics) {
        this.classifier = classifier;
        this.metrics = metrics;
    }

    /**
     * Adds the next mapping in address order. One with no name that directly follows a library is that library's bss.
     *
     * @param name empty for an anonymous mapping
     * @param bytes a figure or {@link Tree#ABSENT} for each metric; the caller may use the array again
     */
    public void add(long start, long end, String name, boolean isExecutable, long[] bytes) {
        if (name.isEmpty() && library != null && start == lastEnd) {
            add(bssOf(library), false, bytes);
        } else {
            Leaf leaf = leafOf(name, isExecutable);
            leaf.add(isExecutable, bytes);
            library = leaf.kind.mappingClass() == MappingClass.SO ? leaf.kind : null;
        }
        lastEnd = end;
    }

    /** Adds mappings whose addresses are not known. */
    public void add(String name, boolean isExecutable, long[] bytes) {
        leafOf(name, isExecutable).add(isExecutable, bytes);
    }

    public boolean isEmpty() {
        return leaves.isEmpty();
    }

    /** Names whose figures are all zero are left out. */
    public Tree build() {
        var tree = new TreeBuilder(leaves.size() + 64);
        for (Leaf leaf : leaves) {
            int node = leaf.isZero() ? Tree.ROOT : leaf.nodeIn(tree);
            for (int column = 0; column < leaf.sums.length; column++) {
                tree.add(node, metrics.get(column), leaf.sums[column]);
            }
            leaf.node = node;
        }
        for (int node = Tree.ROOT; node < tree.size(); node++) {
            Residency.complete(tree, node);
        }
        markPart(tree, Metric.RESIDENT, Metric.FILE_RESIDENT, Metric.UNNAMED_RESIDENT);
        markPart(tree, Metric.PSS, Metric.FILE_PSS, Metric.UNNAMED_PSS);
        return tree.rollUp().build();
    }

    /** The start of the process's {@code os} tree: the sums at the root of its mappings. */
    public static TreeBuilder totalsOf(Tree mappings) {
        return copyTotals(mappings, new TreeBuilder(1));
    }

    /** As {@link #totalsOf}, into the root of a tree that is under way. */
    public static TreeBuilder copyTotals(Tree mappings, TreeBuilder totals) {
        for (Metric metric : mappings.metrics()) {
            if (!PARTS_BY_NAME.contains(metric)) {
                totals.set(Tree.ROOT, metric, mappings.value(Tree.ROOT, metric));
            }
        }
        return totals;
    }

    private void markPart(TreeBuilder tree, Metric whole, Metric inFiles, Metric unnamed) {
        for (Leaf leaf : leaves) {
            long bytes = tree.value(leaf.node, whole);
            if (bytes != Tree.ABSENT) {
                tree.set(leaf.node, inFiles, leaf.kind.isFile() ? bytes : 0);
                tree.set(leaf.node, unnamed, leaf.kind.isUnnamed() ? bytes : 0);
            }
        }
    }

    private static String bssOf(MappingKind library) {
        String name = library.name();
        return name.endsWith(MappingKind.BSS_SUFFIX) ? name : name + MappingKind.BSS_SUFFIX;
    }

    private Leaf leafOf(String name, boolean isExecutable) {
        Leaf leaf = leavesByName.get(name);
        if (leaf == null) {
            leaf = newLeaf(classifier.kindOf(name));
            leavesByName.put(name, leaf);
        }
        if (!isExecutable || !leaf.kind.keepsCodeApart()) {
            return leaf;
        }
        if (leaf.code == null) {
            leaf.code = newLeaf(leaf.kind);
        }
        return leaf.code;
    }

    private Leaf newLeaf(MappingKind kind) {
        var leaf = new Leaf(kind, metrics.size());
        leaves.add(leaf);
        return leaf;
    }

    /** The mappings of one name. Its place is settled last, since any of them may turn out to be executable. */
    private static final class Leaf {
        final MappingKind kind;
        final long[] sums;
        boolean hasCode;
        int node;

        @Nullable
        Leaf code;

        Leaf(MappingKind kind, int metricCount) {
            this.kind = kind;
            sums = new long[metricCount];
            Arrays.fill(sums, Tree.ABSENT);
        }

        void add(boolean isExecutable, long[] bytes) {
            hasCode |= isExecutable;
            for (int column = 0; column < sums.length; column++) {
                if (bytes[column] != Tree.ABSENT) {
                    long sum = sums[column] == Tree.ABSENT ? 0 : sums[column];
                    sums[column] = Limits.checked(sum + Limits.checked(bytes[column]));
                }
            }
        }

        boolean isZero() {
            for (long sum : sums) {
                if (sum != 0 && sum != Tree.ABSENT) {
                    return false;
                }
            }
            return true;
        }

        int nodeIn(TreeBuilder tree) {
            return tree.child(tree.node(hasCode ? kind.parentOfCode() : kind.parent()), kind.leafName());
        }
    }
}
