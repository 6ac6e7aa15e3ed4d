/** The open captures, and the background jobs that open and save them. It holds no controls. */
@NullMarked
package dev.memtally.ui.workspace;

import org.jspecify.annotations.NullMarked;
