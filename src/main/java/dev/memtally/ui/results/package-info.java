/** The foldable table in which the GPU, Compare, Sharing and search panes list their answers. */
@NullMarked
package dev.memtally.ui.results;

import org.jspecify.annotations.NullMarked;
