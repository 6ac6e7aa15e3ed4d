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
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Who holds the memory: the largest processes and what is in them, and the recording itself. */
final class ConsumerFindings {
    private static final int MAX_PROCESSES = 2;

    private ConsumerFindings() {}

    static List<Finding> largest(Scene at) {
        List<Usage> ranked = Usage.ofProcesses(at.snapshot()).stream()
                .filter(usage ->
                        usage.bytes() > 0 && !at.capture().process(usage.pid()).isRecorder())
                .toList();
        if (ranked.isEmpty()) {
            return ofWholeCapture(at).stream().toList();
        }
        return IntStream.range(0, Math.min(MAX_PROCESSES, ranked.size()))
                .filter(rank -> ranked.get(rank).measure().equals(ranked.get(0).measure()))
                .mapToObj(rank -> ofProcess(at, ranked.get(rank), rank, ranked.size()))
                .toList();
    }

    static Optional<Finding> costOfRecording(Scene at, List<Growth> growing) {
        Optional<Usage> recorder = Usage.ofProcesses(at.snapshot()).stream()
                .filter(usage -> at.capture().process(usage.pid()).isRecorder())
                .findFirst();
        return recorder.map(usage -> {
            Usage.Share own = usage.split().stream()
                    .findFirst()
                    .orElse(new Usage.Share(usage.measure().metric(), usage.bytes()));
            long grown = growing.stream().mapToLong(Growth::bytes).sum();
            return Finding.of(
                            Severity.INFO,
                            Kind.RECORDING,
                            "Recording costs " + BYTES.format(own.bytes()),
                            at.title(usage.pid()) + " is there to record the trace, and holds "
                                    + (usage.split().isEmpty()
                                            ? total(usage)
                                            : figure(usage.measure().view(), own)) + "."
                                    + (grown > 0
                                            ? " Being recorded made the processes grow by " + BYTES.format(grown)
                                                    + " in all, which is no leak."
                                            : ""),
                            "Leave it out of any total that you quote.")
                    .leadingTo(rootOf(at, usage), at.step());
        });
    }

    private static Finding ofProcess(Scene at, Usage usage, int rank, int count) {
        NodeRef root = rootOf(at, usage);
        // The driver's figures are split by device, which says nothing of what is in them.
        boolean isDriverTotal = root.view() == View.GPUMEM;
        List<Scene.Part> parts = isDriverTotal ? List.of() : at.largestParts(root.pid(), root.view());
        ProcessInfo process = at.capture().process(usage.pid());
        String place = count == 1 ? " holds " : rank == 0 ? " is the largest, at " : " is second, at ";
        String split = usage.split().stream()
                .filter(share -> share.metric() != usage.measure().metric())
                .map(share -> figure(usage.measure().view(), share))
                .collect(Collectors.joining(", "));
        String sentence = at.title(usage.pid()) + " holds " + total(usage)
                + (split.isEmpty() ? "." : " (" + split + ").") + partsSentence(at, parts);
        return Finding.of(
                        Severity.INFO,
                        Kind.LARGEST,
                        (process.name().isEmpty() ? process.titleWithPid() : process.title())
                                + place
                                + BYTES.format(usage.bytes()),
                        sentence,
                        isDriverTotal ? "Capture ANGLE's memory reports to see what is in it." : nextStep(at, parts))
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
                                partsSentence(at, parts).strip(),
                                nextStep(at, parts))
                        .leadingTo(parts.get(0).node(), at.step()));
    }

    private static String partsSentence(Scene at, List<Scene.Part> parts) {
        if (parts.isEmpty()) {
            return "";
        }
        View view = parts.get(0).node().view();
        return " Largest in " + view.label() + " (" + view.labelOf(parts.get(0).metric()) + "): " + at.list(parts)
                + ".";
    }

    private static String nextStep(Scene at, List<Scene.Part> parts) {
        return parts.isEmpty()
                ? "Capture its mappings or allocators to see what is in it."
                : "Look at " + NodeNames.brief(at.snapshot(), parts.get(0).node()) + " first.";
    }

    private static NodeRef rootOf(Scene at, Usage usage) {
        View view =
                Views.main(at.snapshot(), usage.pid()).orElse(usage.measure().view());
        return new NodeRef(usage.pid(), view, NodePath.ROOT);
    }

    private static String total(Usage usage) {
        String label = Wording.midSentence(usage.measure().label());
        return BYTES.format(usage.bytes())
                + (usage.measure().metric() == Metric.SIZE ? " of " + label + " memory" : " " + label);
    }

    private static String figure(View view, Usage.Share share) {
        return BYTES.format(share.bytes()) + " " + Wording.midSentence(view.labelOf(share.metric()));
    }
}
