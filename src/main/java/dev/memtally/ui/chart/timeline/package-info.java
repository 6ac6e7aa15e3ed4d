/** The stacked chart above the window's panes, which chooses the moment and the baseline. */
@NullMarked
package dev.memtally.ui.chart.timeline;

import org.jspecify.annotations.NullMarked;
