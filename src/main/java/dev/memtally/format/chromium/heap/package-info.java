/**
 * Chromium's heap profiles, in their three forms: {@code heaps_v2}, the older {@code heaps}, and Perfetto's stack
 * samples. Each lists what is live at one moment, and becomes a tree by stack and, if it has types, one by type. A heap
 * is a second view of bytes that the allocators report, so it never counts towards attribution.
 */
@NullMarked
package dev.memtally.format.chromium.heap;

import org.jspecify.annotations.NullMarked;
