package dev.memtally.analysis;

import dev.memtally.analysis.Gauge.NotApplicable;
import dev.memtally.analysis.Gauge.Part;
import dev.memtally.analysis.Gauge.Role;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The gauges whose basis is the resident memory of processes. One process is measured against its RSS. Several are
 * measured against their PSS if all have it, since a sum of RSS counts shared code once for each.
 */
final class ResidentAttribution {
    private ResidentAttribution() {}

    static Gauge byAllocators(Capture capture, Snapshot snapshot, long pid, List<Long> candidates) {
        Group reporting = new Group(snapshot, candidates).having(View.ALLOCATORS, Metric.EFFECTIVE_SIZE);
        if (reporting.pids.isEmpty()) {
            return new NotApplicable(capture.whyAbsent(Metric.EFFECTIVE_SIZE).orElse("There is no allocator data."));
        }
        Group group = reporting.having(View.OS, Metric.RESIDENT, Metric.PEAK_RESIDENT);
        if (group.pids.isEmpty()) {
            return new NotApplicable("There is no resident figure to compare the allocators with.");
        }
        boolean byPss = group.pids.size() > 1 && group.allHave(View.OS, Metric.PSS);
        long resident =
                byPss ? group.sum(View.OS, Metric.PSS) : group.sum(View.OS, Metric.RESIDENT, Metric.PEAK_RESIDENT);
        String basis = byPss
                ? "PSS"
                : group.nameOfSum(group.allHave(View.OS, Metric.RESIDENT) ? "RSS" : "peak RSS (an estimate)");
        long gpu = group.sum(View.OS, Metric.GPU);

        long effective = group.sum(View.ALLOCATORS, Metric.EFFECTIVE_SIZE);
        if (pid == ProcessInfo.ALL && group.pids.size() == reporting.pids.size()) {
            // A reader's own total is rounded once, rather than once for each process.
            effective =
                    snapshot.total(pid, View.ALLOCATORS, Metric.EFFECTIVE_SIZE).orElse(effective);
        }
        long files = group.sum(View.MAPPINGS, byPss ? Metric.FILE_PSS : Metric.FILE_RESIDENT);
        return Attribution.reading(
                pid,
                View.ALLOCATORS,
                new Part(Role.ATTRIBUTED, "Attributed to allocators", effective),
                resident + gpu,
                gpu > 0 ? basis + " + GPU" : basis,
                List.of(new Part(Role.EXPLAINED, "Mapped code and files", files)));
    }

    static Optional<Gauge> byMappings(Snapshot snapshot, long pid, List<Long> candidates) {
        boolean hasOwnTree = snapshot.tree(pid, View.MAPPINGS).isPresent();
        Group group = new Group(snapshot, hasOwnTree ? List.of(pid) : candidates)
                .having(View.MAPPINGS, Metric.UNNAMED_RESIDENT, Metric.UNNAMED_PSS);
        boolean hasRss = group.allHave(View.MAPPINGS, Metric.UNNAMED_RESIDENT);
        boolean hasPss = group.allHave(View.MAPPINGS, Metric.UNNAMED_PSS);
        if (group.pids.isEmpty() || !(hasRss || hasPss)) {
            return Optional.empty();
        }
        boolean byPss = hasPss && (group.pids.size() > 1 || !hasRss);
        long whole = group.sum(View.MAPPINGS, byPss ? Metric.PSS : Metric.RESIDENT);
        long unnamed = group.sum(View.MAPPINGS, byPss ? Metric.UNNAMED_PSS : Metric.UNNAMED_RESIDENT);
        return Optional.of(Attribution.reading(
                pid,
                View.MAPPINGS,
                new Part(Role.ATTRIBUTED, "In named mappings", whole - unnamed),
                whole,
                byPss ? "PSS" : group.nameOfSum("RSS"),
                List.of(new Part(Role.UNEXPLAINED, "In unnamed mappings", unnamed))));
    }

    /** Some processes of a snapshot. Where several metrics are given, each process answers with the first it has. */
    private record Group(Snapshot snapshot, List<Long> pids) {
        Group having(View view, Metric... metrics) {
            return new Group(
                    snapshot,
                    pids.stream()
                            .filter(pid -> first(pid, view, metrics).isPresent())
                            .toList());
        }

        boolean allHave(View view, Metric metric) {
            return having(view, metric).pids.size() == pids.size();
        }

        long sum(View view, Metric... metrics) {
            return pids.stream()
                    .mapToLong(pid -> first(pid, view, metrics).orElse(0))
                    .sum();
        }

        String nameOfSum(String figure) {
            return pids.size() > 1 ? "summed " + figure : figure;
        }

        private OptionalLong first(long pid, View view, Metric... metrics) {
            for (Metric metric : metrics) {
                OptionalLong total = snapshot.total(pid, view, metric);
                if (total.isPresent()) {
                    return total;
                }
            }
            return OptionalLong.empty();
        }
    }
}
