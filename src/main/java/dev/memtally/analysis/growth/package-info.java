/** Leaks in a series of snapshots: the nodes that rise in nearly every step, each named once. */
@NullMarked
package dev.memtally.analysis.growth;

import org.jspecify.annotations.NullMarked;
