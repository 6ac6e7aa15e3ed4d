/** showmap's table of one process's mappings, as text, CSV or JSON. */
@NullMarked
package dev.memtally.format.android.showmap;

import org.jspecify.annotations.NullMarked;
