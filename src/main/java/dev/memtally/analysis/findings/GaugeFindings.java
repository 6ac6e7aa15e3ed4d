package dev.memtally.analysis.findings;

import static dev.memtally.model.Unit.BYTES;

import dev.memtally.analysis.Attribution;
import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.Gauge.Reading;
import dev.memtally.analysis.Wording;
import dev.memtally.analysis.findings.Finding.Kind;
import dev.memtally.analysis.findings.Finding.Severity;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** What makes up the part that the gauge leaves over. Being below the target is no alarm: healthy processes are. */
final class GaugeFindings {
    /** Less than one part in this many of the basis is not worth a finding. */
    private static final int PARTS_OF_BASIS = 100;

    private GaugeFindings() {}

    static Optional<Finding> of(Scene at, double targetPercent) {
        if (!(Attribution.of(at.capture(), at.snapshot(), ProcessInfo.ALL) instanceof Reading whole)) {
            return Optional.empty();
        }
        if (whole.state(targetPercent) == Gauge.State.EXCEEDS_RESIDENT) {
            return Optional.of(excess(at, whole, targetPercent));
        }
        if (unexplained(whole) * PARTS_OF_BASIS >= whole.basisBytes()) {
            return Optional.of(gap(at, whole, targetPercent));
        }
        return whole.state(targetPercent) == Gauge.State.BELOW_TARGET
                        && unexplained(whole)
                                < whole.basisBytes() - whole.attributed().bytes()
                ? Optional.of(explainedGap(at, whole, targetPercent))
                : Optional.empty();
    }

    private static Finding excess(Scene at, Reading whole, double targetPercent) {
        Reading worst = worstProcess(at, whole, reading -> reading.attributed().bytes() - reading.basisBytes());
        var root = new NodeRef(worst.pid(), worst.view(), NodePath.ROOT);
        List<Scene.Part> parts = at.largestParts(root.pid(), root.view());
        String sentence =
                at.title(worst.pid()) + ": " + BYTES.format(worst.attributed().bytes()) + " is attributed, "
                        + worst.percent(targetPercent) + " " + worst.ofBasis()
                        + ". Memory that is untouched, swapped out or on the GPU counts as allocated but not as resident."
                        + (parts.isEmpty() ? "" : " Largest: " + at.list(parts.subList(0, 1)) + ".");
        return Finding.of(
                        Severity.WARNING,
                        Kind.ATTRIBUTION,
                        "More is allocated than is resident: " + whole.percent(targetPercent),
                        sentence,
                        "Do not read the gauge as a pass. See whether the largest allocation is needed.")
                .leadingTo(parts.isEmpty() ? root : parts.get(0).node(), at.step());
    }

    private static Finding explainedGap(Scene at, Reading whole, double targetPercent) {
        return Finding.of(
                        Severity.INFO,
                        Kind.ATTRIBUTION,
                        "What is not attributed is mapped code and files",
                        figures(whole, targetPercent),
                        "No allocator reports those. The mappings show which files they are.")
                .leadingTo(new NodeRef(whole.pid(), View.MAPPINGS, NodePath.ROOT), at.step());
    }

    /** A gap that is not broken down has no parts to list. */
    private static String figures(Reading whole, double targetPercent) {
        List<String> parts = whole.gap().stream()
                .map(part -> Wording.sized(
                        whole.view() == View.BUCKETS ? part.label() : Wording.midSentence(part.label()), part.bytes()))
                .toList();
        boolean isBrokenDown =
                whole.gap().stream().anyMatch(part -> !part.label().equals("Unexplained"));
        return "Attributed: " + whole.describe(targetPercent) + "."
                + (isBrokenDown ? " The rest: " + Wording.list(parts) + "." : "");
    }

    private static Finding gap(Scene at, Reading whole, double targetPercent) {
        Reading worst = worstProcess(at, whole, GaugeFindings::unexplained);
        String sentence = figures(whole, targetPercent);
        // A process is measured against its RSS and the whole against PSS, so the part may exceed the whole.
        if (at.snapshot().pids().size() > 1 && worst.pid() != whole.pid() && unexplained(worst) <= unexplained(whole)) {
            sentence += " Of that, " + BYTES.format(unexplained(worst)) + " is in " + at.title(worst.pid()) + ".";
        }
        boolean knowsMappings = at.snapshot().tree(worst.pid(), View.MAPPINGS).isPresent();
        View view = whole.view() == View.ALLOCATORS && knowsMappings ? View.MAPPINGS : whole.view();
        return Finding.of(
                        Severity.INFO,
                        Kind.ATTRIBUTION,
                        BYTES.format(unexplained(whole))
                                + (whole.view() == View.ALLOCATORS && !knowsMappings
                                        ? " is outside the allocators"
                                        : " is unexplained"),
                        sentence,
                        nextStep(whole.view(), knowsMappings))
                .leadingTo(new NodeRef(worst.pid(), view, largestGapRow(at, whole)), at.step());
    }

    private static String nextStep(View view, boolean knowsMappings) {
        return switch (view) {
            case ALLOCATORS ->
                knowsMappings
                        ? "Look in the mappings for anonymous memory that no allocator reports."
                        : "Much of it is usually mapped code, which no allocator reports. A detailed protobuf trace or smaps tells how much.";
            case BUCKETS -> "Open Undigested by process, and give what is large there a bucket.";
            case GPU -> "Start the log before the app. What the driver holds for itself never shows in it.";
            default -> "Take a heap profile, or name the mappings with PR_SET_VMA_ANON_NAME.";
        };
    }

    /** Where the parts of the gap are rows of the view, the largest of them; else the root. */
    private static NodePath largestGapRow(Scene at, Reading whole) {
        return whole.gap().stream()
                .max(Comparator.comparingLong(Gauge.Part::bytes))
                .map(part -> NodePath.of(part.label()))
                .filter(path ->
                        at.snapshot().value(new NodeRef(whole.pid(), whole.view(), path), Metric.SIZE) != Tree.ABSENT)
                .orElse(NodePath.ROOT);
    }

    /** The whole reading, where processes have none of their own. */
    private static Reading worstProcess(Scene at, Reading whole, ToLongFunction<Reading> badness) {
        if (whole.view() == View.BUCKETS) {
            return whole;
        }
        return at.snapshot().pids().stream()
                .filter(pid -> !at.capture().process(pid).isRecorder())
                .map(pid -> Attribution.of(at.capture(), at.snapshot(), pid, whole.view()))
                .flatMap(gauge -> gauge instanceof Reading reading && reading.view() == whole.view()
                        ? Stream.of(reading)
                        : Stream.empty())
                .max(Comparator.comparingLong(badness))
                .orElse(whole);
    }

    private static long unexplained(Reading reading) {
        return reading.gap().stream()
                .filter(part -> part.role() == Gauge.Role.UNEXPLAINED)
                .mapToLong(Gauge.Part::bytes)
                .sum();
    }
}
