package dev.memtally.model;

import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Gathers a {@link Tree}, whose nodes keep the numbers given out here. It holds every tree to the {@link Limits}. */
public final class TreeBuilder {
    private final EnumMap<Metric, long[]> columns = new EnumMap<>(Metric.class);
    private final ChildIndex index = new ChildIndex();
    private int[] parents;
    private String[] names;
    private int size = 1;
    private boolean isDerived;

    public TreeBuilder() {
        this(8);
    }

    /** With the exact number of nodes, the root included, the columns never have to grow. */
    public TreeBuilder(int expectedSize) {
        parents = new int[Math.max(expectedSize, 1)];
        names = new String[parents.length];
        parents[Tree.ROOT] = Tree.NONE;
        names[Tree.ROOT] = "";
    }

    TreeBuilder(TreeShape shape, Map<Metric, long[]> figures) {
        parents = shape.parents.clone();
        names = shape.names.clone();
        size = parents.length;
        isDerived = true;
        figures.forEach((metric, column) -> columns.put(metric, column.clone()));
    }

    /** For a tree made of others, whose sums may be larger than any figure that an input is allowed. */
    public static TreeBuilder derived() {
        var builder = new TreeBuilder();
        builder.isDerived = true;
        return builder;
    }

    public int size() {
        return size;
    }

    public int parent(int node) {
        return parents[node];
    }

    /** The child of that name, added if there is none. */
    public int child(int parent, String name) {
        index.catchUp(parents, names, size);
        int node = index.find(parents, names, parent, name);
        return node != Tree.NONE ? node : append(parent, name);
    }

    /** The node at that path, added with its ancestors if there is none. */
    public int node(NodePath path) {
        int node = Tree.ROOT;
        for (String name : path.names()) {
            node = child(node, name);
        }
        return node;
    }

    /** Adds a child without a look-up. The caller knows that the parent has none of that name. */
    public int append(int parent, String name) {
        Limits.checkName(name);
        if (size >= Limits.MAX_TREE_NODES) {
            throw exceeded("a tree has more than", Limits.MAX_TREE_NODES, "nodes");
        }
        if (size == parents.length) {
            grow();
        }
        parents[size] = parent;
        names[size] = name;
        return size++;
    }

    /** The figure so far, or {@link Tree#ABSENT}. */
    public long value(int node, Metric metric) {
        long[] column = columns.get(metric);
        return column == null ? Tree.ABSENT : column[node];
    }

    /** Sets a figure. {@link Tree#ABSENT} changes nothing. */
    public TreeBuilder set(int node, Metric metric, long value) {
        if (value != Tree.ABSENT) {
            column(metric)[node] = checked(value);
        }
        return this;
    }

    /** Takes over a whole column, of figures that the caller knows to be within the limit, one for each node so far. */
    public TreeBuilder setAll(Metric metric, long[] figures) {
        if (size < parents.length) {
            resize(size);
        }
        columns.put(metric, figures);
        return this;
    }

    /** Adds to a figure of this node alone. {@link Tree#ABSENT} changes nothing. */
    public TreeBuilder add(int node, Metric metric, long value) {
        if (value != Tree.ABSENT) {
            addTo(column(metric), node, checked(value));
        }
        return this;
    }

    /** Turns each node's own figures into inclusive ones, for every metric so far. Call it once. */
    public TreeBuilder rollUp() {
        for (long[] column : columns.values()) {
            for (int node = size - 1; node > Tree.ROOT; node--) {
                if (column[node] != Tree.ABSENT) {
                    addTo(column, parents[node], column[node]);
                }
            }
        }
        return this;
    }

    /**
     * Adds some figures of another tree at and below a node, merging nodes whose names become equal.
     *
     * @return for each node of {@code tree}, the node here that it went to
     */
    public int[] graft(int at, Tree tree, Collection<Metric> metrics, UnaryOperator<String> rename) {
        int[] targets = new int[tree.size()];
        targets[Tree.ROOT] = at;
        for (int node = 1; node < targets.length; node++) {
            targets[node] = child(targets[tree.parent(node)], rename.apply(tree.name(node)));
        }
        for (Metric metric : metrics) {
            for (int node = 0; node < targets.length; node++) {
                add(targets[node], metric, tree.value(node, metric));
            }
        }
        return targets;
    }

    /** The builder must not be used afterwards: the tree takes over its columns. */
    public Tree build() {
        checkDepth();
        if (size < parents.length) {
            resize(size);
        }
        return new Tree(new TreeShape(parents, names), columns, node -> List.of(), UnaryOperator.identity());
    }

    private long[] column(Metric metric) {
        long[] column = columns.get(metric);
        if (column == null) {
            column = new long[parents.length];
            Arrays.fill(column, Tree.ABSENT);
            columns.put(metric, column);
        }
        return column;
    }

    private void grow() {
        resize(size * 2);
        columns.values().forEach(column -> Arrays.fill(column, size, column.length, Tree.ABSENT));
    }

    private void resize(int capacity) {
        parents = Arrays.copyOf(parents, capacity);
        names = Arrays.copyOf(names, capacity);
        columns.replaceAll((metric, column) -> Arrays.copyOf(column, capacity));
    }

    private void checkDepth() {
        if (size <= Limits.MAX_TREE_DEPTH) {
            return;
        }
        short[] depths = new short[size];
        for (int node = 1; node < size; node++) {
            depths[node] = (short) (depths[parents[node]] + 1);
            if (depths[node] > Limits.MAX_TREE_DEPTH) {
                throw exceeded("a tree is deeper than", Limits.MAX_TREE_DEPTH, "levels");
            }
        }
    }

    private void addTo(long[] column, int node, long value) {
        column[node] = column[node] == Tree.ABSENT ? value : checked(Math.addExact(column[node], value));
    }

    private long checked(long value) {
        return isDerived ? value : Limits.checked(value);
    }

    private static Limits.ExceededException exceeded(String what, int limit, String unit) {
        return new Limits.ExceededException(what + " the limit of " + Unit.COUNT.format(limit) + " " + unit);
    }
}
