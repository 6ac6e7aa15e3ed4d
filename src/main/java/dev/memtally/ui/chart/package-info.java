/** What the charts share: a canvas that follows the theme and its own size, and text that fits. Also the sparkline. */
@NullMarked
package dev.memtally.ui.chart;

import org.jspecify.annotations.NullMarked;
