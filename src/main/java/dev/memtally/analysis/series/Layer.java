package dev.memtally.analysis.series;

import dev.memtally.model.NodeRef;
import dev.memtally.model.Tree;
import java.util.Optional;

/** One band of a {@link Series}: a process, a category or a GPU object type, or all the small ones together. */
public final class Layer {
    private final String name;
    private final Optional<NodeRef> node;
    private final long[] bytes;

    Layer(String name, Optional<NodeRef> node, long[] bytes) {
        this.name = name;
        this.node = node;
        this.bytes = bytes;
    }

    public String name() {
        return name;
    }

    /** What the layer stands for: the root of a tree for a process. Empty for the layer that holds the rest. */
    public Optional<NodeRef> node() {
        return node;
    }

    /** {@link Tree#ABSENT} where the sample has no such figure. */
    public long bytes(int sample) {
        return bytes[sample];
    }

    boolean has(int sample) {
        return bytes[sample] != Tree.ABSENT;
    }

    /** What the layer adds to the height of the stack. */
    long thickness(int sample) {
        return Math.max(0, bytes[sample]);
    }
}
