/** Data that another program is writing: a growing log, a folder that fills, or standard input. */
@NullMarked
package dev.memtally.live.follow;

import org.jspecify.annotations.NullMarked;
