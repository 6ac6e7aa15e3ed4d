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
        String sentence = at.title(worst.pid()) + " has allocated "
                + BYTES.format(worst.attributed().bytes())
                + " against " + BYTES.format(worst.basisBytes()) + " " + worst.basis()
                + (parts.isEmpty() ? "" : ", led by " + at.list(parts.subList(0, 1)))
                + ". The excess is untouched, swapped out or on the GPU.";
        return Finding.of(
                        Severity.WARNING,
                        Kind.ATTRIBUTION,
                        "More is allocated than is resident: " + whole.percent(targetPercent),
                        sentence,
                        "See whether the largest allocation is needed. Until then the gauge proves nothing.")
                .leadingTo(parts.isEmpty() ? root : parts.get(0).node(), at.step());
    }

    private static Finding explainedGap(Scene at, Reading whole, double targetPercent) {
        return Finding.of(
                        Severity.INFO,
                        Kind.ATTRIBUTION,
                        "The gauge's gap is mapped code and files",
                        "No allocator reports those "
                                + BYTES.format(
                                        whole.basisBytes() - whole.attributed().bytes() - unexplained(whole))
                                + ", so the gauge stays at " + whole.percent(targetPercent) + " " + whole.ofBasis()
                                + ".",
                        "The Mappings view shows which files they are.")
                .leadingTo(new NodeRef(whole.pid(), View.MAPPINGS, NodePath.ROOT), at.step());
    }

    /** What the headline leaves out: the parts of the unexplained memory, or else where most of it is. */
    private static String detailOfGap(Scene at, Reading whole, Reading worst) {
        List<String> parts = whole.gap().stream()
                .filter(part -> part.role() == Gauge.Role.UNEXPLAINED)
                .map(part -> Wording.sized(part.label(), part.bytes()))
                .toList();
        if (parts.size() > 1) {
            return " The rest is " + Wording.list(parts) + ".";
        }
        // A process is measured against its RSS and the whole against PSS, so the part may exceed the whole.
        return at.snapshot().pids().size() > 1 && worst.pid() != whole.pid() && unexplained(worst) <= unexplained(whole)
                ? " The largest gap is in " + at.title(worst.pid()) + " (" + BYTES.format(unexplained(worst)) + ")."
                : "";
    }

    private static Finding gap(Scene at, Reading whole, double targetPercent) {
        Reading worst = worstProcess(at, whole, GaugeFindings::unexplained);
        String sentence = whole.percent(targetPercent) + " " + whole.ofBasis() + " is attributed."
                + detailOfGap(at, whole, worst);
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
                        : "Take a detailed protobuf trace or smaps to see how much is just mapped code.";
            case BUCKETS -> "Open Undigested by process, and give what is large there a bucket.";
            case GPU -> "Start the log before the app. What the driver holds for itself never shows in it.";
            default -> "It is in unnamed mappings: take a heap profile, or name them with PR_SET_VMA_ANON_NAME.";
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
