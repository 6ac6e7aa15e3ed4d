package dev.memtally.format.join;

import dev.memtally.format.Part;
import dev.memtally.model.Moment;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** Decides which files are one capture. */
final class Relatives {
    /** Linux gives lower pids to what starts with the system or a container, so they are much the same everywhere. */
    private static final long FIRST_TELLING_PID = 300;

    private final List<Part> parts = new ArrayList<>();
    private final Map<Long, String> names = new HashMap<>();
    private boolean hasProcesses;
    private boolean hasLog;

    private Relatives(Part first) {
        parts.add(first);
        for (ProcessInfo process : first.capture().processes()) {
            hasProcesses = true;
            if (process.pid() > 0) {
                names.put(process.pid(), process.name());
            }
        }
        hasLog = first.capture().gpuLog().isPresent();
    }

    /** Groups of parts, in the order in which each first appears. */
    static List<List<Part>> among(List<Part> parts) {
        Set<String> boundFolders = parts.stream()
                .filter(part -> part.format().bindsItsFolder())
                .map(part -> part.source().folder())
                .collect(Collectors.toSet());
        List<Relatives> groups = parts.stream().map(Relatives::new).toList();
        groups = merge(
                groups,
                (a, b) -> boundFolders.contains(a.folder()) && a.folder().equals(b.folder()));
        groups = merge(
                groups,
                (a, b) ->
                        !boundFolders.contains(a.folder()) && !boundFolders.contains(b.folder()) && a.isContinuedBy(b));
        groups = merge(groups, (a, b) -> a.isOfDevice() && b.isOfDevice() && a.sharesProcessWith(b));
        if (groups.stream()
                        .filter(group -> group.isOfDevice() && group.hasProcesses)
                        .count()
                <= 1) {
            // What describes a whole device has no pid to go by, so it joins only where there is no choice.
            groups = merge(groups, (a, b) -> a.isOfDevice() && b.isOfDevice() && !(a.hasProcesses && b.hasProcesses));
        }
        return groups.stream().map(group -> group.parts).toList();
    }

    /** Each group joins the first earlier one that it is related to. A capture has one log at most. */
    private static List<Relatives> merge(List<Relatives> groups, BiPredicate<Relatives, Relatives> areRelated) {
        var merged = new ArrayList<Relatives>();
        for (Relatives group : groups) {
            merged.stream()
                    .filter(earlier -> !(earlier.hasLog && group.hasLog) && areRelated.test(earlier, group))
                    .findFirst()
                    .ifPresentOrElse(earlier -> earlier.absorb(group), () -> merged.add(group));
        }
        return merged.size() < groups.size() ? merge(merged, areRelated) : merged;
    }

    private void absorb(Relatives other) {
        parts.addAll(other.parts);
        names.putAll(other.names);
        hasProcesses |= other.hasProcesses;
        hasLog |= other.hasLog;
    }

    private String folder() {
        return parts.get(0).source().folder();
    }

    private boolean isOfDevice() {
        return hasLog || parts.get(0).format().joinsOtherKinds();
    }

    /** Single snapshots of one kind are a series. Files that are series themselves must follow on from each other. */
    private boolean isContinuedBy(Relatives other) {
        Part last = parts.get(parts.size() - 1);
        Part next = other.parts.get(0);
        if (!last.format().equals(next.format()) || hasLog || other.hasLog) {
            return false;
        }
        List<Snapshot> ours = last.capture().snapshots();
        List<Snapshot> theirs = next.capture().snapshots();
        return (ours.size() <= 1 && theirs.size() <= 1)
                || (sharesProcessWith(other) && (isOfDevice() || precedes(ours, theirs) || precedes(theirs, ours)));
    }

    private static boolean precedes(List<Snapshot> earlier, List<Snapshot> later) {
        Moment end = earlier.get(earlier.size() - 1).moment();
        Moment start = later.get(0).moment();
        return end.isComparableTo(start) && end.nanos() < start.nanos();
    }

    /**
     * Two devices have some pids in common by chance, and those then mostly have different names. Tools shorten names
     * differently, so it is enough that one contains the other.
     */
    private boolean sharesProcessWith(Relatives other) {
        int agreeing = 0;
        int conflicting = 0;
        boolean isTelling = false;
        for (Map.Entry<Long, String> theirs : other.names.entrySet()) {
            String ours = names.get(theirs.getKey());
            if (ours != null
                    && (ours.contains(theirs.getValue()) || theirs.getValue().contains(ours))) {
                agreeing++;
                isTelling |= theirs.getKey() >= FIRST_TELLING_PID;
            } else if (ours != null) {
                conflicting++;
            }
        }
        return agreeing >= Math.max(1, conflicting)
                && (isTelling || 2 * agreeing >= Math.min(names.size(), other.names.size()));
    }
}
