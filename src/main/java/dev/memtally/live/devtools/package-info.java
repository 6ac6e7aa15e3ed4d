/** Memory dumps from Chromium and Cobalt, over the DevTools protocol on a port of this machine. */
@NullMarked
package dev.memtally.live.devtools;

import org.jspecify.annotations.NullMarked;
