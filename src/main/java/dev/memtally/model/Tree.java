package dev.memtally.model;

import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/**
 * An immutable tree of figures, stored as columns: a parent, a name and a {@code long} for each metric.
 *
 * <p>A node is a number from {@link #ROOT} up to {@link #size}, and a parent's number is lower than its children's. So
 * a loop upwards visits parents first, a loop downwards visits children first, and nothing needs recursion. Siblings
 * have different names. A value includes the node's descendants.
 */
public final class Tree {
    public static final int ROOT = 0;

    /** No such node; also the root's parent. */
    public static final int NONE = -1;

    /** A figure that the input does not have. It is not zero. */
    public static final long ABSENT = Long.MIN_VALUE;

    private final TreeShape shape;
    private final EnumMap<Metric, long[]> columns;
    private final List<Metric> metrics;
    private final IntFunction<List<Attribute>> attributes;
    private final UnaryOperator<String> labels;

    Tree(
            TreeShape shape,
            EnumMap<Metric, long[]> columns,
            IntFunction<List<Attribute>> attributes,
            UnaryOperator<String> labels) {
        this.shape = shape;
        this.columns = columns;
        this.metrics = List.copyOf(columns.keySet());
        this.attributes = attributes;
        this.labels = labels;
    }

    /** The number of nodes, the root included. */
    public int size() {
        return shape.parents.length;
    }

    public int parent(int node) {
        return shape.parents[node];
    }

    /** The name as the input has it; empty for the root. */
    public String name(int node) {
        return shape.names[node];
    }

    /** The name to show to people: {@code libc.so+0x2724a} where the name is a bare address. */
    public String label(int node) {
        return labels.apply(name(node));
    }

    /** Turns any name of this tree into its {@link #label}. */
    public UnaryOperator<String> labels() {
        return labels;
    }

    public List<Attribute> attributes(int node) {
        return attributes.apply(node);
    }

    /** The metrics that at least one node has, in their declared order. */
    public List<Metric> metrics() {
        return metrics;
    }

    public boolean has(Metric metric) {
        return columns.containsKey(metric);
    }

    /** The node's figure; {@link #ABSENT} if it has none, or is {@link #NONE}. */
    public long value(int node, Metric metric) {
        long[] column = columns.get(metric);
        return column == null || node == NONE ? ABSENT : column[node];
    }

    /** For sums and areas, to which an absent figure adds nothing. Never show it. */
    public long valueOrZero(int node, Metric metric) {
        long value = value(node, metric);
        return value == ABSENT ? 0 : value;
    }

    /** The root's figure. */
    public OptionalLong total(Metric metric) {
        long value = value(ROOT, metric);
        return value == ABSENT ? OptionalLong.empty() : OptionalLong.of(value);
    }

    public int childCount(int node) {
        return shape.childCount(node);
    }

    /** In the order in which they were added. */
    public int[] children(int node) {
        return shape.children(node);
    }

    /** Largest first, those without the figure last, and equal ones by name. */
    public int[] childrenBy(int node, Metric metric) {
        return IndirectSort.mergesort(children(node), (a, b) -> {
            int byValue = Long.compare(value(b, metric), value(a, metric));
            return byValue != 0 ? byValue : name(a).compareTo(name(b));
        });
    }

    /** The child of that name, or {@link #NONE}. */
    public int child(int parent, String name) {
        return parent == NONE ? NONE : shape.child(parent, name);
    }

    /** The node at that path, or {@link #NONE}. */
    public int find(NodePath path) {
        int node = ROOT;
        for (String name : path.names()) {
            node = child(node, name);
        }
        return node;
    }

    /** For each node, the node of another tree that has the same path, or {@link #NONE}. */
    public int[] counterpartsIn(Tree other) {
        int[] found = new int[size()];
        for (int node = 1; node < found.length; node++) {
            int parent = found[parent(node)];
            // Snapshots mostly list their nodes in one order, so the one after the last found saves a look-up.
            int next = found[node - 1] + 1;
            boolean isNext = next > ROOT
                    && next < other.size()
                    && other.parent(next) == parent
                    && other.name(next).equals(name(node));
            found[node] = isNext ? next : other.child(parent, name(node));
        }
        return found;
    }

    public NodePath path(int node) {
        var names = new ArrayList<String>();
        for (int at = node; at != ROOT; at = parent(at)) {
            names.add(name(at));
        }
        Collections.reverse(names);
        return new NodePath(names);
    }

    public Tree withAttributes(IntFunction<List<Attribute>> ofNode) {
        return new Tree(shape, columns, ofNode, labels);
    }

    public Tree withLabels(UnaryOperator<String> ofName) {
        return new Tree(shape, columns, attributes, ofName);
    }

    /** A builder that starts as a copy of the nodes and figures, under the same node numbers. */
    public TreeBuilder toBuilder() {
        return new TreeBuilder(shape, columns);
    }
}
