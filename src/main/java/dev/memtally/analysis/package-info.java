/**
 * Answers computed from the model, the same for every format: attribution, usage and trees for display here, and a
 * sub-package for each larger question. May use {@code model}.
 */
@NullMarked
package dev.memtally.analysis;

import org.jspecify.annotations.NullMarked;
