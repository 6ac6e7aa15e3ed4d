/** How the panes of one capture are laid out, and the tabs that choose among its pages. */
@NullMarked
package dev.memtally.ui.capture;

import org.jspecify.annotations.NullMarked;
