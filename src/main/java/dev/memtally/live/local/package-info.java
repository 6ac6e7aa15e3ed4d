/** Processes of this Linux machine, from {@code /proc}. */
@NullMarked
package dev.memtally.live.local;

import org.jspecify.annotations.NullMarked;
