package dev.memtally.format.chromium.graph;

import org.jspecify.annotations.Nullable;

/**
 * A node's full name, split. There is one for each distinct name in a trace, whatever the process and the dump.
 *
 * @param parent null for the root of the processes' trees, and for {@code global}
 */
public record AllocatorPath(int id, @Nullable AllocatorPath parent, String name, int depth, boolean isGlobal) {}
