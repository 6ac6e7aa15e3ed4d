/** Memory that is mostly outside RSS: the kernel's GPU totals, and the lists of DMA-BUFs. */
@NullMarked
package dev.memtally.format.android.graphics;

import org.jspecify.annotations.NullMarked;
