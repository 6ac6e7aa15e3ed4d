/** A GPU log's runs with their verdicts, the objects that were not freed, and their lines in the log. */
@NullMarked
package dev.memtally.ui.gpu;

import org.jspecify.annotations.NullMarked;
