package dev.memtally.model.gpu;

import dev.memtally.model.NodePath;
import org.jspecify.annotations.Nullable;

/**
 * A node of one run's tree: the root, {@code allocated}, {@code imported} or a bucket below those.
 *
 * @param id its number among the nodes of all runs
 * @param slot its number in the run's tree
 */
record Node(int id, int run, int slot, @Nullable Node parent, NodePath path) {}
