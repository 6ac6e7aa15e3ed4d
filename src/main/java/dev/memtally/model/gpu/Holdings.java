package dev.memtally.model.gpu;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import org.jspecify.annotations.Nullable;

/** The objects that one run holds, by id. An object counts once, in the bucket of its oldest holder. */
final class Holdings {
    /** Real ids are held two or three times. The bound keeps a damaged log from taking quadratic time. */
    private static final int MAX_HOLDERS_OF_AN_ID = 1_000;

    private final Journal journal;
    private final Track track;
    private final SharedImports sharedImports;
    private final ObjectTable table = new ObjectTable();
    private final LongObjectHashMap<Holder> oldestById = new LongObjectHashMap<>(4, 0.4);

    Holdings(Journal journal, Track track, SharedImports sharedImports) {
        this.journal = journal;
        this.track = track;
        this.sharedImports = sharedImports;
    }

    @Nullable
    Holder oldest(long id) {
        return oldestById.get(id);
    }

    /** Adds an object. Returns the one that had its id until now, whose release must have been lost. */
    @Nullable
    Holder replace(Callback callback, Bucket bucket, String call, int frame) {
        Holder holder = newHolder(callback, bucket, call, frame);
        Holder lost = oldestById.put(callback.id, holder);
        if (lost != null) {
            uncount(lost);
            for (Holder each = lost; each != null; each = each.next) {
                table.release(each.row, journal.position() + 1);
            }
        }
        count(holder);
        return lost;
    }

    /** Adds a holder to an object, or the object if its first acquisition is not in the log. */
    void addHolder(Callback callback, Bucket bucket, String call, int frame) {
        Holder youngest = oldest(callback.id);
        if (youngest == null) {
            replace(callback, bucket, call, frame);
            return;
        }
        int holders = 1;
        for (; youngest.next != null; youngest = youngest.next) {
            holders++;
        }
        if (holders < MAX_HOLDERS_OF_AN_ID) {
            youngest.next = newHolder(callback, bucket, call, frame);
        }
    }

    /** Removes the holder that a release means, and returns it; null if there is none. */
    @Nullable
    Holder remove(Callback release) {
        int index = oldestById.indexOf(release.id);
        Holder oldest = oldestById.indexExists(index) ? oldestById.indexGet(index) : null;
        Holder holder = meantBy(release, oldest);
        if (holder == null) {
            return null;
        }
        table.release(holder.row, journal.position() + 1);
        Holder heir = holder.next;
        if (holder != oldest) {
            unlink(holder, oldest);
        } else if (heir == null) {
            oldestById.indexRemove(index);
            uncount(holder);
        } else {
            oldestById.indexReplace(index, heir);
            uncount(holder);
            count(heir);
        }
        return holder;
    }

    /** The run has ended: it keeps its figures, but shares nothing any more. */
    void close() {
        sharedImports.leave(this);
        for (LongObjectCursor<Holder> object : oldestById) {
            sharedImports.removed(object.value);
        }
        oldestById.release();
    }

    ObjectTable.Frozen frozen() {
        return table.frozen();
    }

    /** Among the holders that were acquired the same way, the one with the same handle, or else the oldest. */
    private static @Nullable Holder meantBy(Callback release, @Nullable Holder oldest) {
        Holder fallback = null;
        for (Holder holder = oldest; holder != null; holder = holder.next) {
            if (holder.bucket.how == release.how) {
                if (holder.handle == release.handle) {
                    return holder;
                }
                fallback = fallback == null ? holder : fallback;
            }
        }
        return fallback;
    }

    private static void unlink(Holder holder, @Nullable Holder oldest) {
        for (Holder before = oldest; before != null; before = before.next) {
            if (before.next == holder) {
                before.next = holder.next;
            }
        }
    }

    private Holder newHolder(Callback callback, Bucket bucket, String call, int frame) {
        int row = table.add(callback, bucket.node, call, frame, journal.position() + 1, journal.lineNumber());
        return new Holder(track, bucket, callback, row);
    }

    private void count(Holder holder) {
        journal.record(track, Change.ADD_OBJECT, holder.bucket.node, holder.sizeBytes);
        sharedImports.added(holder);
    }

    private void uncount(Holder holder) {
        journal.record(track, Change.REMOVE_OBJECT, holder.bucket.node, holder.sizeBytes);
        sharedImports.removed(holder);
    }
}
