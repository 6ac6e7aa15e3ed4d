/** The results of a search through all processes and views. */
@NullMarked
package dev.memtally.ui.search;

import org.jspecify.annotations.NullMarked;
