package dev.memtally.model;

import dev.memtally.model.gpu.GpuLog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Everything read from one input, or from several that belong together. A live source makes a new one as it goes. */
public final class Capture {
    private final String name;
    private final String kind;
    private final Map<Long, ProcessInfo> processes;
    private final List<Snapshot> snapshots;
    private final List<Diagnostic> diagnostics;
    private final List<Mark> marks;
    private final Map<Metric, String> absences;
    private final @Nullable GpuLog gpuLog;
    private final Supplier<SortedMap<Long, List<Integer>>> appearances = Lazy.of(this::findAppearances);

    private Capture(Builder builder) {
        name = builder.name;
        kind = builder.kind;
        processes = Map.copyOf(builder.processes);
        snapshots = List.copyOf(builder.snapshots);
        diagnostics = List.copyOf(builder.diagnostics);
        marks = List.copyOf(builder.marks);
        absences = Map.copyOf(builder.absences);
        gpuLog = builder.gpuLog;
    }

    /** The kind is what people call this sort of input, such as {@code Chromium trace (Perfetto)}. */
    public static Builder builder(String kind) {
        return new Builder(kind);
    }

    public Builder toBuilder() {
        return builder(kind).name(name).include(this).snapshots(snapshots).diagnostics(diagnostics);
    }

    /** The file, folder or device that it came from. */
    public String name() {
        return name;
    }

    /** For people to read. Nothing may depend on it. */
    public String kind() {
        return kind;
    }

    /** In time order; there may be none. A GPU log on its own has one, its final state. */
    public List<Snapshot> snapshots() {
        return snapshots;
    }

    /** Every moment that can be looked at: the snapshots, and each event of the GPU log. */
    public Timeline timeline() {
        return new Timeline(snapshots, gpuLog);
    }

    /** A process that the input does not name is known by its pid alone. */
    public ProcessInfo process(long pid) {
        ProcessInfo known = processes.get(pid);
        return known != null ? known : ProcessInfo.named(pid, "");
    }

    /** The processes that are in any snapshot, by rising pid. */
    public List<ProcessInfo> processes() {
        return appearances.get().keySet().stream()
                .filter(pid -> pid != ProcessInfo.ALL)
                .map(this::process)
                .toList();
    }

    /** The places in {@link #snapshots} of those that have a tree of that process. */
    public List<Integer> snapshotsWith(long pid) {
        return Collections.unmodifiableList(appearances.get().getOrDefault(pid, List.of()));
    }

    /** The views that are in any snapshot. */
    public Set<View> views() {
        Set<View> views = EnumSet.noneOf(View.class);
        for (Snapshot snapshot : snapshots) {
            snapshot.holders().forEach(pid -> views.addAll(snapshot.trees(pid).keySet()));
        }
        return views;
    }

    public Optional<GpuLog> gpuLog() {
        return Optional.ofNullable(gpuLog);
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    public List<Mark> marks() {
        return marks;
    }

    /** Why this kind of input lacks a figure that users look for, and how to capture it. */
    public Optional<String> whyAbsent(Metric metric) {
        return Optional.ofNullable(absences.get(metric));
    }

    private SortedMap<Long, List<Integer>> findAppearances() {
        SortedMap<Long, List<Integer>> byPid = new TreeMap<>();
        for (int index = 0; index < snapshots.size(); index++) {
            for (long pid : snapshots.get(index).holders()) {
                byPid.computeIfAbsent(pid, unused -> new ArrayList<>()).add(index);
            }
        }
        return byPid;
    }

    public static final class Builder {
        private final Map<Long, ProcessInfo> processes = new HashMap<>();
        private final List<Snapshot> snapshots = new ArrayList<>();
        private final List<Diagnostic> diagnostics = new ArrayList<>();
        private final List<Mark> marks = new ArrayList<>();
        private final Map<Metric, String> absences = new EnumMap<>(Metric.class);
        private final String kind;
        private String name = "";
        private @Nullable GpuLog gpuLog;

        private Builder(String kind) {
            this.kind = kind;
        }

        public Builder name(String name) {
            this.name = name;
            return this;
        }

        /** A later description of a pid replaces an earlier one, unless it has no name. */
        public Builder process(ProcessInfo process) {
            processes.merge(process.pid(), process, (old, later) -> later.name().isEmpty() ? old : later);
            return this;
        }

        public Builder snapshot(Snapshot snapshot) {
            snapshots.add(snapshot);
            return this;
        }

        /** Replaces the snapshots so far. */
        public Builder snapshots(List<Snapshot> inTimeOrder) {
            snapshots.clear();
            snapshots.addAll(inTimeOrder);
            return this;
        }

        public Builder diagnostics(Collection<Diagnostic> more) {
            diagnostics.addAll(more);
            return this;
        }

        public Builder marks(Collection<Mark> more) {
            marks.addAll(more);
            return this;
        }

        public Builder absent(Metric metric, String whyAndHowToCapture) {
            absences.put(metric, whyAndHowToCapture);
            return this;
        }

        public Builder gpuLog(GpuLog log) {
            gpuLog = log;
            return this;
        }

        /** Takes in all that another capture knows, except its name, kind, snapshots and diagnostics. */
        public Builder include(Capture other) {
            other.processes.values().forEach(this::process);
            absences.putAll(other.absences);
            other.gpuLog().ifPresent(this::gpuLog);
            return marks(other.marks);
        }

        public Capture build() {
            return new Capture(this);
        }
    }
}
