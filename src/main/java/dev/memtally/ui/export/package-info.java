/** Saving a capture's data, its report or a picture of it. */
@NullMarked
package dev.memtally.ui.export;

import org.jspecify.annotations.NullMarked;
