/**
 * Recording as things happen. A {@link dev.memtally.live.Session} runs a {@link dev.memtally.live.LiveSource}, whose
 * data goes through a {@link dev.memtally.live.Feed}: first into the {@link dev.memtally.live.Recording} on disk, then
 * through the readers that open files. Each kind of source has a sub-package. May use {@code model} and {@code format}.
 */
@NullMarked
package dev.memtally.live;

import org.jspecify.annotations.NullMarked;
