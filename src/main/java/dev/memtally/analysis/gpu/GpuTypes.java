package dev.memtally.analysis.gpu;

import dev.memtally.model.NodePath;

/** The two branches of the GPU view, and what people call the object types in them. */
public final class GpuTypes {
    public static final NodePath ALLOCATED = NodePath.of("allocated");
    public static final NodePath IMPORTED = NodePath.of("imported");

    private GpuTypes() {}

    /** {@code Device Memory}, {@code Device Memory (imported)}. */
    public static String nameOf(NodePath bucket) {
        return bucket.name() + (bucket.parent().equals(IMPORTED) ? " (imported)" : "");
    }
}
