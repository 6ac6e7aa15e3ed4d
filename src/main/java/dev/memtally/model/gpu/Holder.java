package dev.memtally.model.gpu;

import org.jspecify.annotations.Nullable;

/** One live acquisition of a piece of memory. A run may hold an id several times; it counts once, for the oldest. */
final class Holder {
    final Track track;
    final Bucket bucket;
    final long id;
    final long handle;
    final long sizeBytes;

    /** Its row in the run's {@link ObjectTable}. */
    final int row;

    /** The next younger holder of the same id in the same run. */
    @Nullable
    Holder next;

    /** Whether the whole capture counts this import in another run. */
    boolean isDuplicate;

    Holder(Track track, Bucket bucket, Callback callback, int row) {
        this.track = track;
        this.bucket = bucket;
        this.id = callback.id;
        this.handle = callback.handle;
        this.sizeBytes = callback.sizeBytes;
        this.row = row;
    }
}
