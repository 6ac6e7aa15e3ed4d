/** Memory over time as stacked layers, with its axes: what the window's timeline and the HTML report both draw. */
@NullMarked
package dev.memtally.analysis.series;

import org.jspecify.annotations.NullMarked;
