package dev.memtally.ui.processes;

import dev.memtally.ui.widgets.Bar;
import java.util.List;

/**
 * A process as the list shows it.
 *
 * @param size with its measure, where that is not the list's
 * @param description the exact figures, a line each
 */
record ProcessRow(long pid, String title, String size, List<Bar.Segment> bar, String description) {}
