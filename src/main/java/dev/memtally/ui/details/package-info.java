/** The exact figures and the attributes of what is selected. */
@NullMarked
package dev.memtally.ui.details;

import org.jspecify.annotations.NullMarked;
