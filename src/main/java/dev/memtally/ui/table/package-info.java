/** The tree table. Its rows are worked out off the JavaFX thread, and only those that are unfolded. */
@NullMarked
package dev.memtally.ui.table;

import org.jspecify.annotations.NullMarked;
