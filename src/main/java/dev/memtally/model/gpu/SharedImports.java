package dev.memtally.model.gpu;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Keeps track of which imports the whole capture must leave out: those whose id and size another running process has
 * allocated, or imported earlier. Equal ids of two allocations mean nothing, as ids are unique only within a device.
 */
final class SharedImports {
    private final Journal journal;
    private final Set<Holdings> running = new LinkedHashSet<>();
    private final LongObjectHashMap<List<Holder>> importsById = new LongObjectHashMap<>();

    SharedImports(Journal journal) {
        this.journal = journal;
    }

    void join(Holdings run) {
        running.add(run);
    }

    void leave(Holdings run) {
        running.remove(run);
    }

    /** A holder now counts in its run. */
    void added(Holder holder) {
        if (holder.bucket.how == Acquired.IMPORTED) {
            if (!importsById.containsKey(holder.id)) {
                importsById.put(holder.id, new ArrayList<>(2));
            }
            importsById.get(holder.id).add(holder);
        }
        review(holder.id);
    }

    void removed(Holder holder) {
        if (holder.bucket.how == Acquired.IMPORTED) {
            setDuplicate(holder, false);
            List<Holder> imports = importsById.get(holder.id);
            imports.remove(holder);
            if (imports.isEmpty()) {
                importsById.remove(holder.id);
            }
        }
        review(holder.id);
    }

    private void review(long id) {
        List<Holder> imports = importsById.get(id);
        if (imports != null) {
            for (Holder holder : imports) {
                setDuplicate(holder, isImportedEarlier(holder, imports) || isAllocated(holder));
            }
        }
    }

    private static boolean isImportedEarlier(Holder holder, List<Holder> oldestFirst) {
        for (Holder other : oldestFirst) {
            if (other.sizeBytes == holder.sizeBytes) {
                return other != holder;
            }
        }
        return false;
    }

    private boolean isAllocated(Holder imported) {
        for (Holdings run : running) {
            Holder other = run.oldest(imported.id);
            if (other != null && other.bucket.how == Acquired.ALLOCATED && other.sizeBytes == imported.sizeBytes) {
                return true;
            }
        }
        return false;
    }

    private void setDuplicate(Holder holder, boolean isDuplicate) {
        if (holder.isDuplicate != isDuplicate) {
            holder.isDuplicate = isDuplicate;
            Change change = isDuplicate ? Change.ADD_DUPLICATE : Change.REMOVE_DUPLICATE;
            journal.record(holder.track, change, holder.bucket.node, holder.sizeBytes);
        }
    }
}
