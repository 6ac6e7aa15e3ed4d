/** Live sources in the window: the Attach menu and its dialogs, a live tab's controls, and keeping its recording. */
@NullMarked
package dev.memtally.ui.attach;

import org.jspecify.annotations.NullMarked;
