/**
 * Cobalt's global memory dump: one snapshot of each process's system figures and allocators, in decimal and with no
 * ownership edges. Cobalt's memory-infra traces are Chromium's, and are read there.
 */
@NullMarked
package dev.memtally.format.cobalt;

import org.jspecify.annotations.NullMarked;
