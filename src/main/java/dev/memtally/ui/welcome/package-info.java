/** What the window offers while nothing is open. */
@NullMarked
package dev.memtally.ui.welcome;

import org.jspecify.annotations.NullMarked;
