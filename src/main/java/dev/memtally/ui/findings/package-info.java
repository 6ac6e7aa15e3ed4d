/** The findings of a capture, each leading to its node. */
@NullMarked
package dev.memtally.ui.findings;

import org.jspecify.annotations.NullMarked;
