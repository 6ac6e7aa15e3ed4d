/** The first page, which answers without a click. */
@NullMarked
package dev.memtally.ui.overview;

import org.jspecify.annotations.NullMarked;
