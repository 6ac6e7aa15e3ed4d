package dev.memtally.analysis.findings;

import dev.memtally.analysis.Comparisons;
import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.LostData;
import dev.memtally.analysis.NodeNames;
import dev.memtally.analysis.findings.Finding.Kind;
import dev.memtally.analysis.findings.Finding.Severity;
import dev.memtally.analysis.growth.Growth;
import dev.memtally.analysis.growth.SteadyGrowth;
import dev.memtally.model.Capture;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.model.gpu.GpuRun;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Works out a capture's findings. It is cheap enough for a live view to call every second. */
public final class Findings {
    /** Of one kind and severity, the rest are summed up in one more finding. */
    private static final int MAX_OF_A_KIND = 3;

    private Findings() {}

    public static List<Finding> of(Capture capture) {
        return of(capture, Gauge.DEFAULT_TARGET_PERCENT, run -> false);
    }

    /**
     * Gravest first. Those about one moment are about the last whole snapshot.
     *
     * @param shutDownCleanly the GPU runs that the user says shut down cleanly, so that what they hold is leaked
     */
    public static List<Finding> of(Capture capture, double targetPercent, Predicate<GpuRun> shutDownCleanly) {
        SteadyGrowth steady = SteadyGrowth.of(capture);
        var findings = new ArrayList<Finding>();
        capture.gpuLog().ifPresent(log -> findings.addAll(new GpuFindings(capture, log).all(shutDownCleanly)));
        steady.growth().forEach(growth -> findings.add(ofGrowth(capture, growth)));
        boolean isLoneLogWithLosses = capture.views().equals(Set.of(View.GPU))
                && findings.stream().anyMatch(finding -> finding.kind() == Kind.LOST_DATA);
        if (!isLoneLogWithLosses) {
            ofLostData(capture).ifPresent(findings::add);
        }
        Comparisons.lastWholeSnapshot(capture).ifPresent(index -> {
            var at = new Scene(
                    capture, capture.snapshots().get(index), capture.timeline().stepOfSnapshot(index));
            ConsumerFindings.largest(at).ifPresent(findings::add);
            GaugeFindings.of(at, targetPercent).ifPresent(findings::add);
            ConsumerFindings.costOfRecording(at, steady.recording()).ifPresent(findings::add);
        });
        findings.sort(Comparator.comparing(Finding::severity).thenComparing(Finding::kind));
        return few(findings);
    }

    /** All of them as text for a bug report. */
    public static String text(List<Finding> findings) {
        return findings.stream().map(Finding::text).collect(Collectors.joining("\n\n"));
    }

    private static Finding ofGrowth(Capture capture, Growth growth) {
        NodeRef node = growth.node();
        Snapshot snapshot = capture.timeline().snapshot(growth.lastStep());
        String headline =
                NodeNames.brief(snapshot, node) + " grows steadily: " + Unit.BYTES.formatChange(growth.bytes());
        return Finding.of(
                        growth.mayBeUnreal() ? Severity.WARNING : Severity.PROBLEM,
                        Kind.GROWTH,
                        headline,
                        growth.course(),
                        nextStepAfter(growth, snapshot))
                .leadingTo(node, growth.lastStep());
    }

    private static String nextStepAfter(Growth growth, Snapshot snapshot) {
        Optional<NodeRef> stack = growth.alsoSeenAt().stream()
                .filter(other -> other.view() == View.HEAP && !other.path().isRoot())
                .findFirst();
        if (stack.isPresent()) {
            return "In the Heap view, see who calls " + NodeNames.brief(snapshot, stack.get())
                    + " and keeps the memory.";
        }
        return switch (growth.node().view()) {
            case ALLOCATORS, MAPPINGS -> "Take a heap profile over the same steps to find the code that allocates it.";
            case HEAP, HEAP_TYPES -> "Follow the stack in the Heap view to the code that keeps these allocations.";
            case GPU -> "List the objects of this type that are still held, by size and call.";
            case GRAPHICS, GPUMEM -> "Capture ANGLE's memory reports to see which objects pile up.";
            case OS -> "Capture its mappings or a heap profile over the same steps, as no part of it explains this.";
            default -> "Compare the first and last snapshots to see what was added.";
        };
    }

    private static Optional<Finding> ofLostData(Capture capture) {
        List<String> losses = LostData.of(capture);
        if (losses.isEmpty()) {
            return Optional.empty();
        }
        String more = losses.size() > 1 ? " The warnings list " + (losses.size() - 1) + " more." : "";
        return Optional.of(Finding.of(
                Severity.WARNING,
                Kind.LOST_DATA,
                "Part of the capture is missing",
                losses.get(0) + more,
                "Totals may be too low. Capture again before you rely on them."));
    }

    private static List<Finding> few(List<Finding> ranked) {
        var kept = new ArrayList<Finding>();
        var groups = ranked.stream()
                .collect(Collectors.groupingBy(
                        each -> List.of(each.severity(), each.kind()), LinkedHashMap::new, Collectors.toList()));
        for (List<Finding> group : groups.values()) {
            if (group.size() <= MAX_OF_A_KIND + 1) {
                kept.addAll(group);
            } else {
                kept.addAll(group.subList(0, MAX_OF_A_KIND));
                kept.add(summaryOf(group.subList(MAX_OF_A_KIND, group.size())));
            }
        }
        return List.copyOf(kept);
    }

    private static Finding summaryOf(List<Finding> rest) {
        Finding next = rest.get(0);
        return new Finding(
                next.severity(),
                next.kind(),
                Unit.COUNT.format(rest.size()) + " more like these",
                "The first of them: " + next.headline() + ".",
                "The leaks command lists them all.",
                next.node(),
                next.step());
    }
}
