/** Files that people take for memory captures and that Memtally does not read. Each is refused by name. */
@NullMarked
package dev.memtally.format.unsupported;

import org.jspecify.annotations.NullMarked;
