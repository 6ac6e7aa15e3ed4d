/**
 * Chromium's allocator graph, apart from any file syntax. Readers fill a {@link
 * dev.memtally.format.chromium.graph.Listing} for each process; the {@link
 * dev.memtally.format.chromium.graph.OwnershipGraph} of one dump turns them into trees of size and effective size.
 */
@NullMarked
package dev.memtally.format.chromium.graph;

import org.jspecify.annotations.NullMarked;
