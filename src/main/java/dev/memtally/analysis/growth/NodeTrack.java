package dev.memtally.analysis.growth;

import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One node, followed through a series. It is looked up in a snapshot only when its figure there is needed. */
final class NodeTrack {
    private static final int UNRESOLVED = -2;

    private final ViewSeries series;
    private final @Nullable NodeTrack parent;
    private final String name;
    private final int[] nodes;

    private NodeTrack(ViewSeries series, @Nullable NodeTrack parent, String name) {
        this.series = series;
        this.parent = parent;
        this.name = name;
        nodes = new int[series.size()];
        Arrays.fill(nodes, UNRESOLVED);
    }

    static NodeTrack of(ViewSeries series, NodePath path) {
        var track = new NodeTrack(series, null, "");
        for (String name : path.names()) {
            track = new NodeTrack(series, track, name);
        }
        return track;
    }

    ViewSeries series() {
        return series;
    }

    boolean isRoot() {
        return parent == null;
    }

    boolean isChildOf(NodeTrack other) {
        return other.equals(parent);
    }

    NodeRef node() {
        var names = new ArrayList<String>();
        for (NodeTrack at = this; at.parent != null; at = at.parent) {
            names.add(at.name);
        }
        Collections.reverse(names);
        return new NodeRef(series.pid(), series.view(), new NodePath(names));
    }

    /** The children that end at least that large. */
    List<NodeTrack> childrenOfAtLeast(long bytes) {
        int last = series.size() - 1;
        Tree tree = series.trees().get(last);
        var children = new ArrayList<NodeTrack>();
        for (int node : tree.children(nodeAt(last))) {
            if (tree.valueOrZero(node, series.metric()) >= bytes) {
                var child = new NodeTrack(series, this, tree.name(node));
                child.nodes[last] = node;
                children.add(child);
            }
        }
        return children;
    }

    /** Last less first, which costs two look-ups however long the series is. */
    long change(Metric metric) {
        int last = series.size() - 1;
        return series.trees().get(last).valueOrZero(nodeAt(last), metric) - valueOrZero(0, metric);
    }

    /** The last snapshot that has the node. */
    int lastKnown() {
        int[] known = known();
        return known[known.length - 1];
    }

    long steadyRise() {
        return steadyRiseWithout(List.of());
    }

    /** The steady rise of what is left when some nodes below this one are taken out. */
    long steadyRiseWithout(List<NodeTrack> parts) {
        return Trend.steadyRise(IntStream.of(known())
                .mapToLong(at -> value(at)
                        - parts.stream().mapToLong(part -> part.value(at)).sum())
                .toArray());
    }

    /**
     * The places in the series that have the node. One that comes with the second snapshot grew from nothing, unless
     * it may have come with the level of detail.
     */
    int[] known() {
        boolean startsFromNothing = !has(0) && has(1) && !series.mixesDetail();
        return IntStream.range(0, series.size())
                .filter(at -> has(at) || (at == 0 && startsFromNothing))
                .toArray();
    }

    long value(int at) {
        return valueOrZero(at, series.metric());
    }

    private long valueOrZero(int at, Metric metric) {
        return series.trees().get(at).valueOrZero(nodeAt(at), metric);
    }

    private boolean has(int at) {
        return nodeAt(at) != Tree.NONE;
    }

    private int nodeAt(int at) {
        if (nodes[at] == UNRESOLVED) {
            nodes[at] = parent == null ? Tree.ROOT : find(at, parent.nodeAt(at));
        }
        return nodes[at];
    }

    /** Trees that only gain nodes keep their numbers, and trying the last one's first spares indexing the others. */
    private int find(int at, int parentNode) {
        Tree tree = series.trees().get(at);
        int guess = at == nodes.length - 1 ? Tree.NONE : nodeAt(nodes.length - 1);
        boolean isRight = guess > Tree.ROOT
                && guess < tree.size()
                && tree.parent(guess) == parentNode
                && tree.name(guess).equals(name);
        return isRight ? guess : tree.child(parentNode, name);
    }
}
