/** Every figure for other programs: rows of TSV, CSV or JSON, and folded stacks. */
@NullMarked
package dev.memtally.report.export;

import org.jspecify.annotations.NullMarked;
