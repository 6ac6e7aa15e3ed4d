package dev.memtally.analysis;

import dev.memtally.analysis.Gauge.NotApplicable;
import dev.memtally.analysis.Gauge.Part;
import dev.memtally.analysis.Gauge.Reading;
import dev.memtally.analysis.Gauge.Role;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Works out the {@link Gauge} of a process, or of a whole snapshot, from whichever views it has. */
public final class Attribution {
    private Attribution() {}

    /** The main gauge: the first that has a reading, else the first reason for there being none. */
    public static Gauge of(Capture capture, Snapshot snapshot, long pid) {
        List<Gauge> gauges = all(capture, snapshot, pid);
        return gauges.stream().filter(Reading.class::isInstance).findFirst().orElse(gauges.get(0));
    }

    /** The gauge that goes with a view, where a process has several; else the main one. */
    public static Gauge of(Capture capture, Snapshot snapshot, long pid, View view) {
        return all(capture, snapshot, pid).stream()
                .filter(gauge -> gauge instanceof Reading reading && reading.view() == view)
                .findFirst()
                .orElseGet(() -> of(capture, snapshot, pid));
    }

    /** At least one. A phone's process may have a gauge for its GPU memory and one for its mappings. */
    public static List<Gauge> all(Capture capture, Snapshot snapshot, long pid) {
        List<Long> pids = pid == ProcessInfo.ALL ? snapshot.pids() : List.of(pid);
        if (pid != ProcessInfo.ALL && snapshot.trees(pid).isEmpty()) {
            return List.of(new NotApplicable("The process is not in this snapshot."));
        }
        var gauges = new ArrayList<Gauge>();
        snapshot.tree(ProcessInfo.ALL, View.BUCKETS).ifPresent(tree -> gauges.add(ofBuckets(capture, snapshot, tree)));
        snapshot.tree(pid, View.GPU).ifPresent(tree -> gauges.add(ofGpu(snapshot, pid, tree)));
        if (pids.stream().anyMatch(each -> hasAllocatorFigures(snapshot, each))) {
            gauges.add(ResidentAttribution.byAllocators(capture, snapshot, pid, pids));
        } else {
            ResidentAttribution.byMappings(snapshot, pid, pids).ifPresent(gauges::add);
        }
        if (gauges.isEmpty()) {
            gauges.add(new NotApplicable("Nothing here breaks resident memory down. That takes allocator data, "
                    + "mappings (smaps, showmap, dumpsys meminfo of a process) or ANGLE's reports."));
        }
        return gauges;
    }

    /** A reading whose gap is the known parts, as far as they fit in it, and an unexplained rest. */
    static Gauge reading(long pid, View view, Part attributed, long basisBytes, String basis, List<Part> known) {
        if (basisBytes <= 0) {
            return new NotApplicable("No memory is held, so there is nothing to attribute.");
        }
        var gap = new ArrayList<Part>();
        long rest = basisBytes - attributed.bytes();
        for (Part part : known) {
            long bytes = Math.min(part.bytes(), rest);
            if (bytes > 0) {
                gap.add(new Part(part.role(), part.label(), bytes));
                rest -= bytes;
            }
        }
        if (rest > 0) {
            gap.add(new Part(Role.UNEXPLAINED, "Unexplained", rest));
        }
        return new Reading(pid, view, attributed, basisBytes, basis, List.copyOf(gap));
    }

    /** Only Chromium's memory service measures a private footprint, and its memory is judged by its allocators. */
    private static boolean hasAllocatorFigures(Snapshot snapshot, long pid) {
        return snapshot.tree(pid, View.ALLOCATORS).isPresent()
                || snapshot.total(pid, View.OS, Metric.PRIVATE_FOOTPRINT).isPresent();
    }

    private static Gauge ofBuckets(Capture capture, Snapshot snapshot, Tree buckets) {
        OptionalLong bucketed = buckets.total(Metric.BUCKETED);
        if (bucketed.isEmpty()) {
            return new NotApplicable(capture.whyAbsent(Metric.BUCKETED).orElse("There are no bucket definitions."));
        }
        long inUse = snapshot.total(ProcessInfo.ALL, View.KERNEL, Metric.TOTAL).orElse(0)
                - snapshot.total(ProcessInfo.ALL, View.KERNEL, Metric.FREE).orElse(0);
        var outside = new ArrayList<Part>();
        for (int row : buckets.children(Tree.ROOT)) {
            if (buckets.value(row, Metric.BUCKETED) == Tree.ABSENT
                    && !buckets.name(row).equals("Free")) {
                outside.add(new Part(Role.UNEXPLAINED, buckets.name(row), buckets.valueOrZero(row, Metric.SIZE)));
            }
        }
        var attributed = new Part(Role.ATTRIBUTED, "In buckets and the kernel", bucketed.getAsLong());
        return reading(ProcessInfo.ALL, View.BUCKETS, attributed, inUse, "RAM in use", outside);
    }

    private static Gauge ofGpu(Snapshot snapshot, long pid, Tree gpu) {
        Optional<Gauge> ofDriver = pid == ProcessInfo.ALL ? ofOnlyKnownToDriver(snapshot) : ofDriver(snapshot, pid);
        if (ofDriver.isPresent()) {
            return ofDriver.get();
        }
        OptionalLong tracked = gpu.total(Metric.TRACKED);
        if (tracked.isEmpty()) {
            return new NotApplicable("The log has totals but no single objects; switch on logMemoryReportCallbacks.");
        }
        long total = gpu.valueOrZero(Tree.ROOT, Metric.SIZE);
        if (total == 0) {
            return new NotApplicable(
                    pid == ProcessInfo.ALL ? "No running process holds GPU memory." : "No GPU memory is held.");
        }
        var attributed = new Part(Role.ATTRIBUTED, "Objects seen one by one", tracked.getAsLong());
        var missed = new Part(Role.UNEXPLAINED, "From before the log, or lost", total);
        return reading(pid, View.GPU, attributed, total, "in ANGLE's total", List.of(missed));
    }

    /** The driver's figures overlap between processes, so they cannot be summed for the whole capture. */
    private static Optional<Gauge> ofOnlyKnownToDriver(Snapshot snapshot) {
        List<Gauge> gauges = snapshot.pids().stream()
                .flatMap(pid -> ofDriver(snapshot, pid).stream())
                .toList();
        return gauges.size() == 1 ? Optional.of(gauges.get(0)) : Optional.empty();
    }

    private static Optional<Gauge> ofDriver(Snapshot snapshot, long pid) {
        OptionalLong live = snapshot.total(pid, View.GPU, Metric.SIZE);
        OptionalLong driver = snapshot.total(pid, View.GPUMEM, Metric.SIZE);
        if (live.isEmpty() || driver.isEmpty()) {
            return Optional.empty();
        }
        var attributed = new Part(Role.ATTRIBUTED, "Reported by ANGLE", live.getAsLong());
        return Optional.of(reading(pid, View.GPU, attributed, driver.getAsLong(), "in the driver", List.of()));
    }
}
