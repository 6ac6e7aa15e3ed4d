/** A log of GPU allocations and releases, and the ledger that tells what was held at any point of it. */
@NullMarked
package dev.memtally.model.gpu;

import org.jspecify.annotations.NullMarked;
