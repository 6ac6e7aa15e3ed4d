/** What changed between two snapshots, of one run or of two: paired processes, signed trees, and a ranked list. */
@NullMarked
package dev.memtally.analysis.diff;

import org.jspecify.annotations.NullMarked;
