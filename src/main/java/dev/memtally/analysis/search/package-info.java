/** Finds nodes by name in every process and view, and totals them with no byte counted twice. */
@NullMarked
package dev.memtally.analysis.search;

import org.jspecify.annotations.NullMarked;
