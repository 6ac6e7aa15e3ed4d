package dev.memtally.format.chromium;

import dev.memtally.format.Diagnostics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Groups the processes' dumps, which come in any order, into snapshots, and works out which of those lack some. */
final class GlobalDumps {
    private final Map<String, GlobalDump> dumpsById = new LinkedHashMap<>();
    private final Map<String, GlobalDump> sideEventsById = new LinkedHashMap<>();
    private @Nullable GlobalDump latest;
    private boolean isAfterLoss;

    void add(ProcessDump part) {
        latest = (part.isSideEvent ? sideEventsById : dumpsById).computeIfAbsent(part.dumpId, id -> new GlobalDump());
        latest.add(part);
        if (isAfterLoss) {
            latest.markPartial();
            isAfterLoss = false;
        }
    }

    /** Adds the heap samples of one moment. They come after the whole file, so where data was lost is their own to say. */
    void addSamples(GlobalDump samples) {
        sideEventsById.put("samples " + sideEventsById.size(), samples);
    }

    /** A dump's parts lie together as a rule, so what is lost belongs to the dump before it or the one after. */
    void markLoss() {
        if (latest != null) {
            latest.markPartial();
        }
        isAfterLoss = true;
    }

    List<GlobalDump> inTimeOrder(Diagnostics diagnostics) {
        List<GlobalDump> dumps = sorted(dumpsById);
        markSkippedProcesses(dumps, diagnostics);
        var all = new ArrayList<>(dumps);
        for (GlobalDump sideEvents : sorted(sideEventsById)) {
            if (dumps.isEmpty() || !nearest(dumps, sideEvents).attach(sideEvents)) {
                all.add(sideEvents);
            }
        }
        Collections.sort(all);
        return all;
    }

    private static List<GlobalDump> sorted(Map<String, GlobalDump> byId) {
        var dumps = new ArrayList<>(byId.values());
        Collections.sort(dumps);
        return dumps;
    }

    private static GlobalDump nearest(List<GlobalDump> dumps, GlobalDump other) {
        int found = Collections.binarySearch(dumps, other);
        int next = found >= 0 ? found : -found - 1;
        GlobalDump before = dumps.get(Math.max(next - 1, 0));
        GlobalDump after = dumps.get(Math.min(next, dumps.size() - 1));
        return other.nanos() - before.nanos() <= after.nanos() - other.nanos() ? before : after;
    }

    /** A process that is in the dumps before and after was alive: it answered too late, or its data was dropped. */
    private static void markSkippedProcesses(List<GlobalDump> dumps, Diagnostics diagnostics) {
        for (int at = 1; at + 1 < dumps.size(); at++) {
            GlobalDump dump = dumps.get(at);
            Set<Long> alive = dumps.get(at - 1).pids();
            alive.retainAll(dumps.get(at + 1).pids());
            if (!dump.isPartial() && !dump.pids().containsAll(alive)) {
                dump.markPartial();
                diagnostics.lost(
                        "dump " + (at + 1) + " of " + dumps.size(),
                        "A dump lacks a process that is in the dumps before and after it.");
            }
        }
    }
}
