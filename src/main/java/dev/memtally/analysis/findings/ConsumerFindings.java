package dev.memtally.analysis.findings;

import static dev.memtally.model.Unit.BYTES;

import dev.memtally.analysis.NodeNames;
import dev.memtally.analysis.Usage;
import dev.memtally.analysis.Views;
import dev.memtally.analysis.Wording;
import dev.memtally.analysis.findings.Finding.Kind;
import dev.memtally.analysis.findings.Finding.Severity;
import dev.memtally.analysis.growth.Growth;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import java.util.List;
import java.util.Optional;

/** Who holds the memory: the largest process and what is in it, and the recording itself. */
final class ConsumerFindings {
    private ConsumerFindings() {}

    static Optional<Finding> largest(Scene at) {
        List<Usage> ranked = Usage.ofProcesses(at.snapshot()).stream()
                .filter(usage ->
                        usage.bytes() > 0 && !at.capture().process(usage.pid()).isRecorder())
                .toList();
        return ranked.isEmpty() ? ofWholeCapture(at) : Optional.of(ofLargest(at, ranked));
    }

    static Optional<Finding> costOfRecording(Scene at, List<Growth> growing) {
        long grown = growing.stream().mapToLong(Growth::bytes).sum();
        return Usage.ofProcesses(at.snapshot()).stream()
                .filter(usage -> at.capture().process(usage.pid()).isRecorder())
                .findFirst()
                .map(recorder -> Finding.of(
                                Severity.INFO,
                                Kind.RECORDING,
                                "Recording costs " + BYTES.format(ownBytes(recorder)),
                                at.title(recorder.pid()) + " runs only to hold the trace."
                                        + (grown > 0
                                                ? " Recording added " + BYTES.format(grown)
                                                        + " over the capture, which is no leak."
                                                : ""),
                                "Leave it out of any total that you quote.")
                        .leadingTo(rootOf(at, recorder), at.step()));
    }

    private static Finding ofLargest(Scene at, List<Usage> ranked) {
        Usage usage = ranked.get(0);
        NodeRef root = rootOf(at, usage);
        // The driver's figures are split by device, which says nothing of what is in them.
        List<Scene.Part> parts = root.view() == View.GPUMEM ? List.of() : at.largestParts(root.pid(), root.view());
        String second = ranked.stream()
                .skip(1)
                .filter(other -> other.measure().equals(usage.measure()))
                .findFirst()
                .map(other -> " Second is " + nameOf(at, other) + ", at " + BYTES.format(other.bytes()) + ".")
                .orElse("");
        return Finding.of(
                        Severity.INFO,
                        Kind.LARGEST,
                        nameOf(at, usage) + (ranked.size() == 1 ? " holds " : " is the largest, at ") + total(usage),
                        partsSentence(at, parts) + second,
                        nextStep(at, root, parts))
                .leadingTo(parts.isEmpty() ? root : parts.get(0).node(), at.step());
    }

    /** For inputs that know no processes, such as a list of DMA-BUFs. */
    private static Optional<Finding> ofWholeCapture(Scene at) {
        return at.snapshot().trees(ProcessInfo.ALL).keySet().stream()
                .map(view -> at.largestParts(ProcessInfo.ALL, view))
                .filter(parts -> !parts.isEmpty())
                .findFirst()
                .map(parts -> Finding.of(
                                Severity.INFO,
                                Kind.LARGEST,
                                NodeNames.brief(at.snapshot(), parts.get(0).node()) + " is the largest, at "
                                        + BYTES.format(parts.get(0).bytes()),
                                parts.size() == 1
                                        ? "Nothing else comes near it."
                                        : "After it: " + at.list(parts.subList(1, parts.size())) + ".",
                                "Capture the processes too, to see who holds it.")
                        .leadingTo(parts.get(0).node(), at.step()));
    }

    private static String partsSentence(Scene at, List<Scene.Part> parts) {
        if (parts.isEmpty()) {
            return "The capture does not break it down.";
        }
        Scene.Part first = parts.get(0);
        // A share of shared memory is far from the figure in the headline, so it is named.
        String figure = first.metric() == Metric.PSS
                ? ", by " + Wording.midSentence(first.node().view().labelOf(first.metric())) + " size"
                : "";
        return (parts.size() == 1 ? "Its largest part" : "Its largest parts") + figure + ": " + at.list(parts) + ".";
    }

    private static String nextStep(Scene at, NodeRef root, List<Scene.Part> parts) {
        if (root.view() == View.GPUMEM) {
            return "Capture ANGLE's memory reports to see what is in it.";
        }
        if (parts.isEmpty()) {
            return "Capture its mappings or allocators to see what is in it.";
        }
        if (at.snapshot().tree(root.pid(), View.HEAP).isPresent()) {
            return "The Heap view shows which code allocated it.";
        }
        return switch (root.view()) {
            case GPU -> "List its objects by size and call to find the few that matter.";
            case VMOS, DMABUF -> "See who shares them: a buffer is freed only when all its holders let go.";
            case MAPPINGS -> "Sort its mappings by private bytes, which no other process shares.";
            default -> "Compare it with a dump of the idle app to see what the work added.";
        };
    }

    private static NodeRef rootOf(Scene at, Usage usage) {
        View view =
                Views.main(at.snapshot(), usage.pid()).orElse(usage.measure().view());
        return new NodeRef(usage.pid(), view, NodePath.ROOT);
    }

    private static String nameOf(Scene at, Usage usage) {
        ProcessInfo process = at.capture().process(usage.pid());
        return process.name().isEmpty() ? process.titleWithPid() : process.title();
    }

    /** Its private part where that is known, as shared code would be in memory anyway. */
    private static long ownBytes(Usage usage) {
        return usage.split().isEmpty() ? usage.bytes() : usage.split().get(0).bytes();
    }

    private static String total(Usage usage) {
        String label = Wording.midSentence(usage.measure().label());
        return BYTES.format(usage.bytes())
                + (usage.measure().metric() == Metric.SIZE ? " of " + label + " memory" : " " + label);
    }
}
