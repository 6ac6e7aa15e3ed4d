/** {@code dumpsys meminfo}, of single processes and of the whole device. */
@NullMarked
package dev.memtally.format.android.meminfo;

import org.jspecify.annotations.NullMarked;
