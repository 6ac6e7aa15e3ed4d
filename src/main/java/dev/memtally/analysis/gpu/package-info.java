/** What a GPU log shows: a verdict on each run, the buckets that grow frame by frame, and the objects still held. */
@NullMarked
package dev.memtally.analysis.gpu;

import org.jspecify.annotations.NullMarked;
