/** What every pane of one open capture looks at: the capture, the selection, and what follows from the two. */
@NullMarked
package dev.memtally.ui.state;

import org.jspecify.annotations.NullMarked;
