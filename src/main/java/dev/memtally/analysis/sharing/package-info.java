/** Who shares memory with whom, who is charged for it, and why a node is charged less than it holds. */
@NullMarked
package dev.memtally.analysis.sharing;

import org.jspecify.annotations.NullMarked;
