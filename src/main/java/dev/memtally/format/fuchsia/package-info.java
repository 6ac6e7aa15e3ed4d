/**
 * Fuchsia memory captures: which process holds which VMO (the kernel's memory object), and how large each is. The
 * parsers fill a {@code DeviceCapture}, from which come the process, bucket and kernel trees. A koid is the id of a
 * process or VMO.
 */
@NullMarked
package dev.memtally.format.fuchsia;

import org.jspecify.annotations.NullMarked;
