/** What changed between two moments of one capture, or between two captures. */
@NullMarked
package dev.memtally.ui.compare;

import org.jspecify.annotations.NullMarked;
