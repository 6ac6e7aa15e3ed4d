/**
 * The wrapping that logcat and Android Studio put around a message, in every form in which people save it. It works on
 * bytes and allocates nothing a line. What the messages mean is for {@link dev.memtally.format.angle}.
 */
@NullMarked
package dev.memtally.format.logcat;

import org.jspecify.annotations.NullMarked;
