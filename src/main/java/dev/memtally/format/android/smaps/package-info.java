/** The kernel's {@code /proc/PID/smaps} and {@code smaps_rollup}. */
@NullMarked
package dev.memtally.format.android.smaps;

import org.jspecify.annotations.NullMarked;
