/**
 * Writes the answers about a capture as text and JSON, a report for each command, and gets any output safely to its
 * file. Pages are in {@code html}, and raw figures in {@code export}. Nothing is computed here. May use {@code model} and {@code analysis}.
 */
@NullMarked
package dev.memtally.report;

import org.jspecify.annotations.NullMarked;
