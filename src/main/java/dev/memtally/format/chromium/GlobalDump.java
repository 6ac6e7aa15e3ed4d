package dev.memtally.format.chromium;

import dev.memtally.format.Diagnostics;
import dev.memtally.format.chromium.graph.OwnershipGraph;
import dev.memtally.model.Moment;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** All that the processes reported for one request for a dump: one snapshot. */
final class GlobalDump implements Comparable<GlobalDump> {
    private final List<ProcessDump> parts = new ArrayList<>();
    private long nanos = ProcessDump.NO_TIME;
    private boolean hasSideEvents;
    private boolean isPartial;

    void add(ProcessDump part) {
        parts.add(part);
        nanos = Math.min(nanos, part.nanos);
    }

    /** Takes in a group of side events, unless it already has one. Its own time and figures come first. */
    boolean attach(GlobalDump sideEvents) {
        if (hasSideEvents) {
            return false;
        }
        parts.addAll(sideEvents.parts);
        isPartial |= sideEvents.isPartial;
        hasSideEvents = true;
        return true;
    }

    long nanos() {
        return nanos;
    }

    Moment moment() {
        return nanos == ProcessDump.NO_TIME ? Moment.UNKNOWN : Moment.sinceBoot(nanos);
    }

    void markPartial() {
        isPartial = true;
    }

    boolean isPartial() {
        return isPartial;
    }

    /** False for the heap profiler's events on their own, which cover only the processes that it samples. */
    boolean listsAllProcesses() {
        return !parts.get(0).isSideEvent;
    }

    /** The processes that were alive and answered. */
    Set<Long> pids() {
        var pids = new TreeSet<Long>();
        for (ProcessDump part : parts) {
            if (part.allocators != null || part.mappings != null || (part.totals != null && !part.totals.isGhost())) {
                pids.add(part.pid);
            }
        }
        return pids;
    }

    /** Call it once: it lets go of the parts. */
    Snapshot solve(TraceNames names, Diagnostics diagnostics) {
        Snapshot.Builder snapshot =
                Snapshot.builder().at(moment()).detail(detail()).partial(isPartial);
        putSystemViews(snapshot);
        putHeaps(snapshot, diagnostics);
        var listings = new ArrayList<OwnershipGraph.Part>();
        for (ProcessDump part : parts) {

            if (part.allocators != null) {
                listings.add(new OwnershipGraph.Part(part.pid, part.allocators));
            }
        }
        new OwnershipGraph(listings, names.allocators, diagnostics).solveInto(snapshot);
        parts.clear();
        return snapshot.build();
    }

    @Override
    public int compareTo(GlobalDump other) {
        return Long.compare(nanos, other.nanos);
    }

    private Snapshot.Detail detail() {
        for (ProcessDump part : parts) {
            if (part.detail != Snapshot.Detail.UNSTATED) {
                return part.detail;
            }
        }
        return Snapshot.Detail.UNSTATED;
    }

    /** Each heap lists all that is live in its process, so two cannot be added. */
    private void putHeaps(Snapshot.Builder snapshot, Diagnostics diagnostics) {
        var pids = new HashSet<Long>();
        for (ProcessDump part : parts) {
            if (part.heapTrees.isEmpty()) {
                continue;
            }
            if (pids.add(part.pid)) {
                part.heapTrees.forEach((view, tree) -> snapshot.put(part.pid, view, tree));
            } else {
                diagnostics.warn("pid " + part.pid, "A process has two heap profiles in one dump; the first is used.");
            }
        }
    }

    private void putSystemViews(Snapshot.Builder snapshot) {
        Map<Long, ProcessTotals> totals = new HashMap<>();
        Map<Long, Tree> mappings = new HashMap<>();
        for (ProcessDump part : parts) {
            if (part.totals != null && !part.totals.isGhost()) {
                totals.computeIfAbsent(part.pid, pid -> new ProcessTotals()).fillFrom(part.totals);
            }
            if (part.mappings != null && mappings.putIfAbsent(part.pid, part.mappings) == null) {
                snapshot.put(part.pid, View.MAPPINGS, part.mappings);
            }
        }
        for (long pid : pids()) {
            if (totals.containsKey(pid) || mappings.containsKey(pid)) {
                Tree os = totals.getOrDefault(pid, new ProcessTotals()).toTree(mappings.get(pid));
                snapshot.put(pid, View.OS, os);
            }
        }
    }
}
