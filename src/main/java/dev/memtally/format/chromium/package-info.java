/**
 * Chromium's memory-infra traces, apart from their syntax. The readers in {@code json} and {@code proto} cut an input
 * into {@link dev.memtally.format.chromium.Pieces}, and read each into a {@link
 * dev.memtally.format.chromium.TracePart} on any core. The {@link dev.memtally.format.chromium.Trace} gathers the parts
 * in order and groups them into dumps; {@code graph} solves their allocators, and {@code heap} their heap profiles.
 */
@NullMarked
package dev.memtally.format.chromium;

import org.jspecify.annotations.NullMarked;
