/**
 * Chromium's memory-infra traces, as JSON and as Perfetto protobuf. Either reader cuts its input into pieces, and reads
 * each into a {@code TracePart} on any core. The {@code Trace} gathers the parts in order, groups them into dumps, and
 * has the one ownership graph solve each.
 */
@NullMarked
package dev.memtally.format.chromium;

import org.jspecify.annotations.NullMarked;
