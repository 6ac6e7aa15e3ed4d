package dev.memtally.format.android.reading;

import dev.memtally.format.mappings.MappingsBuilder;
import dev.memtally.model.NodePath;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The snapshots that one tool gave, the last of which is still being filled. */
public final class Readings {
    /** Memory comes in pages of this size or a multiple of it, which a number that has lost digits seldom is. */
    public static final long PAGE_BYTES = 4096;

    public static final String DAMAGED_LINE = "A line is damaged or cut off, and its figures are left out.";
    public static final String UNENDED_NUMBER =
            "The last line has no line end, so its last number may be cut short and is left out. If the line is whole, add a line end.";

    private static final NodePath EXECUTABLES = NodePath.of("Other mmap", "Executables");

    private final Report report;
    private final List<Snapshot> finished = new ArrayList<>();
    private final Map<Slot, TreeBuilder> growing = new HashMap<>();
    private final Set<Slot> filled = new HashSet<>();
    private Snapshot.Builder snapshot = Snapshot.builder();

    Readings(Report report) {
        this.report = report;
    }

    public Report report() {
        return report;
    }

    /** For the time and the sharing of the current snapshot. */
    public Snapshot.Builder current() {
        return snapshot;
    }

    /** Says what is missing from the current snapshot. */
    public void lost(String message) {
        snapshot.partial(true);
        report.lost(message);
    }

    public boolean has(long pid, View view) {
        return filled.contains(new Slot(pid, view));
    }

    /** A tree of the current snapshot that can be added to until the snapshot ends. */
    public TreeBuilder tree(long pid, View view) {
        var slot = new Slot(pid, view);
        filled.add(slot);
        return growing.computeIfAbsent(slot, unused -> new TreeBuilder(1));
    }

    public void put(long pid, View view, Tree tree) {
        var slot = new Slot(pid, view);
        filled.add(slot);
        growing.remove(slot);
        snapshot.put(pid, view, tree);
    }

    /** Puts a process's mappings, with their sums as its totals. */
    public void putProcess(long pid, Tree mappings) {
        putMappings(pid, mappings);
        put(pid, View.OS, MappingsBuilder.totalsOf(mappings).build());
    }

    /** Also names the process after its program, for want of better. */
    public void putMappings(long pid, Tree mappings) {
        put(pid, View.MAPPINGS, mappings);
        int programs = mappings.find(EXECUTABLES);
        if (programs != Tree.NONE && mappings.childCount(programs) > 0) {
            String path = mappings.name(mappings.children(programs)[0]);
            String program = path.substring(path.lastIndexOf('/') + 1);
            // Every Android app runs these two.
            if (!program.startsWith("app_process") && !program.startsWith("linker")) {
                report.nameIfUnknown(pid, program);
            }
        }
    }

    /** A process that comes again is a later reading. */
    public void nextIfRepeated(long pid, View view) {
        if (has(pid, view)) {
            next();
        }
    }

    /** Ends the current snapshot, which is dropped if it has no figures. */
    public void next() {
        growing.forEach((slot, tree) -> snapshot.put(slot.pid(), slot.view(), tree.build()));
        if (!filled.isEmpty()) {
            finished.add(snapshot.build());
        }
        growing.clear();
        filled.clear();
        snapshot = Snapshot.builder();
    }

    public List<Snapshot> finish() {
        next();
        return finished;
    }

    private record Slot(long pid, View view) {}
}
