/** The attribution gauge: a dial, its parts, and the target. */
@NullMarked
package dev.memtally.ui.chart.gauge;

import org.jspecify.annotations.NullMarked;
