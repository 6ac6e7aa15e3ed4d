/** The treemap and the flame graph of any tree. Their layout and hit-testing are plain functions, without JavaFX. */
@NullMarked
package dev.memtally.ui.chart.tree;

import org.jspecify.annotations.NullMarked;
