/** The window, and the only user of JavaFX. Each feature has a sub-package; all of them share the one in {@code state}. */
@NullMarked
package dev.memtally.ui;

import org.jspecify.annotations.NullMarked;
