/** Small controls and cells that several features use. */
@NullMarked
package dev.memtally.ui.widgets;

import org.jspecify.annotations.NullMarked;
