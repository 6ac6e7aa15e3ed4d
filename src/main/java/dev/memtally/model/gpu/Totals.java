package dev.memtally.model.gpu;

import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The figures of one run's tree. The same {@link Change}s move them as a log is read and when it is replayed. */
final class Totals {
    // The figures of a node.
    private static final int SIZE = 0;
    private static final int TRACKED = 1;
    private static final int COUNT = 2;
    private static final int PEAK = 3;
    private static final int STATED_PEAK = 4;
    private static final int DUPLICATE_BYTES = 5;
    private static final int DUPLICATE_COUNT = 6;
    private static final int FIGURES = 7;

    private Node[] nodes = {};
    private long[] figures = {};
    private boolean countsObjects;
    private boolean isEnded;

    // What has changed in size since the peaks were last noted: nearly always a single bucket.
    private @Nullable Node resized;
    private boolean isOtherResized;

    Totals copy() {
        var copy = new Totals();
        copy.nodes = nodes;
        copy.figures = figures.clone();
        copy.countsObjects = countsObjects;
        copy.isEnded = isEnded;
        copy.resized = resized;
        copy.isOtherResized = isOtherResized;
        return copy;
    }

    int nodeCount() {
        return nodes.length;
    }

    Node node(int slot) {
        return nodes[slot];
    }

    boolean countsObjects() {
        return countsObjects;
    }

    boolean isEnded() {
        return isEnded;
    }

    long size(Node node) {
        return figures[node.slot() * FIGURES + SIZE];
    }

    long tracked(Node node) {
        return figures[node.slot() * FIGURES + TRACKED];
    }

    long count(Node node) {
        return figures[node.slot() * FIGURES + COUNT];
    }

    long statedPeak(Node node) {
        return figures[node.slot() * FIGURES + STATED_PEAK];
    }

    void apply(Change change, Node node, long bytes) {
        switch (change) {
            case ADD_OBJECT -> move(node, bytes, bytes, 1);
            case REMOVE_OBJECT -> move(node, -bytes, -bytes, -1);
            case RESIZE -> move(node, bytes - size(node), 0, 0);
            case STATE_PEAK -> figures[node.slot() * FIGURES + STATED_PEAK] = bytes;
            case ADD_DUPLICATE -> moveDuplicates(node, bytes, 1);
            case REMOVE_DUPLICATE -> moveDuplicates(node, -bytes, -1);
            case OPEN -> open(node);
            case COUNT_OBJECTS -> countsObjects = true;
            case END -> isEnded = true;
        }
    }

    /** Called where the sizes are a state that the run was really in, which halfway through a stats block they are not. */
    void notePeaks() {
        if (isOtherResized) {
            for (Node node : nodes) {
                notePeak(node);
            }
        }
        for (Node node = resized; node != null; node = node.parent()) {
            notePeak(node);
        }
        resized = null;
        isOtherResized = false;
    }

    Tree toTree() {
        var tree = new TreeBuilder(nodes.length);
        for (Node node : nodes) {
            Node parent = node.parent();
            int at = parent == null
                    ? Tree.ROOT
                    : tree.append(parent.slot(), node.path().name());
            tree.set(at, Metric.SIZE, size(node));
            if (countsObjects) {
                tree.set(at, Metric.TRACKED, tracked(node)).set(at, Metric.COUNT, count(node));
            }
            long peak = Math.max(figures[at * FIGURES + PEAK], Math.max(size(node), statedPeak(node)));
            // A part's peak is a floor for the whole's, which matters where the peak came before the log.
            for (int whole = at; whole != Tree.NONE; whole = tree.parent(whole)) {
                tree.set(whole, Metric.PEAK, Math.max(peak, tree.value(whole, Metric.PEAK)));
            }
        }
        return tree.build();
    }

    /** Adds each bucket, less what another run counts, as the own figures of a node of the whole capture's tree. */
    void addBucketsTo(TreeBuilder whole, boolean withCounts) {
        for (Node node : nodes) {
            if (node.path().names().size() == 2) {
                int at = whole.node(node.path());
                long duplicateBytes = figures[node.slot() * FIGURES + DUPLICATE_BYTES];
                whole.add(at, Metric.SIZE, Math.max(0, size(node) - duplicateBytes));
                if (countsObjects) {
                    whole.add(at, Metric.TRACKED, tracked(node) - duplicateBytes);
                }
                if (withCounts) {
                    whole.add(at, Metric.COUNT, count(node) - figures[node.slot() * FIGURES + DUPLICATE_COUNT]);
                }
            }
        }
    }

    private void open(Node node) {
        nodes = Arrays.copyOf(nodes, nodes.length + 1);
        nodes[node.slot()] = node;
        figures = Arrays.copyOf(figures, nodes.length * FIGURES);
    }

    private void move(Node bucket, long sizeBytes, long trackedBytes, int objects) {
        for (Node node = bucket; node != null; node = node.parent()) {
            int at = node.slot() * FIGURES;
            figures[at + SIZE] += sizeBytes;
            figures[at + TRACKED] += trackedBytes;
            figures[at + COUNT] += objects;
        }
        isOtherResized |= resized != null;
        resized = bucket;
    }

    private void moveDuplicates(Node bucket, long bytes, int objects) {
        figures[bucket.slot() * FIGURES + DUPLICATE_BYTES] += bytes;
        figures[bucket.slot() * FIGURES + DUPLICATE_COUNT] += objects;
    }

    private void notePeak(Node node) {
        int at = node.slot() * FIGURES;
        figures[at + PEAK] = Math.max(figures[at + PEAK], figures[at + SIZE]);
    }
}
