/** Light and dark, and the one palette that style sheets and canvases both draw from. */
@NullMarked
package dev.memtally.ui.theme;

import org.jspecify.annotations.NullMarked;
