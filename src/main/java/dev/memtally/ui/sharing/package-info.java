/** Who shares memory with whom, and who is charged for it. */
@NullMarked
package dev.memtally.ui.sharing;

import org.jspecify.annotations.NullMarked;
