/**
 * Writes captures and the answers about them as text, JSON, TSV, CSV, HTML and folded stacks. Nothing is computed here.
 * May use {@code model} and {@code analysis}.
 */
@NullMarked
package dev.memtally.report;

import org.jspecify.annotations.NullMarked;
