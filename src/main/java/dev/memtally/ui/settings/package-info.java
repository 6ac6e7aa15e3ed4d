/** What the window remembers from one run to the next. */
@NullMarked
package dev.memtally.ui.settings;

import org.jspecify.annotations.NullMarked;
