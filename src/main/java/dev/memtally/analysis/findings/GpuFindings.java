package dev.memtally.analysis.findings;

import static dev.memtally.model.Unit.BYTES;

import dev.memtally.analysis.findings.Finding.Kind;
import dev.memtally.analysis.findings.Finding.Severity;
import dev.memtally.analysis.gpu.HeldObjects;
import dev.memtally.analysis.gpu.RunJudgement;
import dev.memtally.analysis.gpu.Verdict;
import dev.memtally.model.Capture;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.model.gpu.GpuRun.FailedAllocation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What the runs of a GPU log have to say, apart from growth. */
final class GpuFindings {
    private final Capture capture;
    private final GpuLog log;

    GpuFindings(Capture capture, GpuLog log) {
        this.capture = capture;
        this.log = log;
    }

    List<Finding> all(Predicate<GpuRun> shutDownCleanly) {
        var findings = new ArrayList<Finding>();
        for (GpuRun run : log.runs().stream()
                .sorted(Comparator.comparingLong(GpuRun::bytesAtEnd).reversed())
                .toList()) {
            failures(run).ifPresent(findings::add);
            Verdict verdict = Verdict.of(run, shutDownCleanly.test(run));
            // That a running app holds memory is no news.
            if (verdict != Verdict.OUTSTANDING || run.ended()) {
                findings.add(verdict(new RunJudgement(run, verdict, List.of())));
            }
        }
        return findings;
    }

    private Optional<Finding> failures(GpuRun run) {
        long count = run.failedAllocations().stream()
                .mapToLong(FailedAllocation::repeats)
                .sum();
        return run.failedAllocations().stream()
                .max(Comparator.comparingLong(FailedAllocation::sizeBytes))
                .map(largest -> Finding.of(
                                Severity.PROBLEM,
                                Kind.FAILED_ALLOCATION,
                                Unit.countOf(count, "GPU allocation") + " failed",
                                "In " + title(run) + ", the driver refused "
                                        + (count == 1
                                                ? "a request for "
                                                : Unit.countOf(count, "request") + ", the largest for ")
                                        + BYTES.format(largest.sizeBytes()) + " of " + largest.type() + " (line "
                                        + Unit.COUNT.format(largest.lineNumber()) + ").",
                                "See what the process held at that moment, and what it could have freed first.")
                        .leadingTo(rootOf(run), capture.timeline().stepOfLogPosition(largest.position())));
    }

    private Finding verdict(RunJudgement judgement) {
        GpuRun run = judgement.run();
        String sentence = title(run) + ": " + judgement.sentence();
        String bytes = BYTES.format(run.bytesAtEnd());
        Finding finding = switch (judgement.verdict()) {
            case LEAK ->
                Finding.of(
                        Severity.PROBLEM,
                        Kind.LEAK,
                        bytes + " of GPU memory leaked",
                        title(run) + " still held " + Unit.countOf(run.objectsAtEnd(), "object") + " after "
                                + (run.terminated() ? "eglTerminate." : "a clean shutdown.") + largestGroup(run),
                        "List the objects not freed, and go from one to its line in the log.");
            case INCOMPLETE ->
                Finding.of(
                        Severity.WARNING,
                        Kind.LOST_DATA,
                        "The GPU log is incomplete",
                        sentence,
                        "Start logcat before the app, with a larger buffer (adb logcat -G 16M).");
            case STATS_ONLY ->
                Finding.of(
                        Severity.INFO,
                        Kind.GPU_RUN,
                        "The GPU log has totals only",
                        sentence,
                        "Capture again with the callbacks on.");
            case CLEAN ->
                Finding.of(
                        Severity.INFO,
                        Kind.GPU_RUN,
                        "No GPU memory leaked in " + title(run),
                        judgement.sentence(),
                        "Keep it so with check --no-leaks in CI.");
            case OUTSTANDING ->
                Finding.of(
                        Severity.INFO,
                        Kind.GPU_RUN,
                        bytes + " of GPU memory held at exit",
                        title(run) + " ended with " + Unit.countOf(run.objectsAtEnd(), "object")
                                + ". That is no leak by itself: apps are ended without teardown.",
                        "If this run shut down cleanly, say so: what it still holds is then a leak.");
        };
        return finding.leadingTo(rootOf(run), capture.timeline().stepOfLogPosition(run.endPosition()));
    }

    private String largestGroup(GpuRun run) {
        return HeldObjects.atEnd(log, run).groupedBy(EnumSet.of(HeldObjects.By.TYPE, HeldObjects.By.CALL)).stream()
                .findFirst()
                .map(group -> " Largest: " + group.key().label() + " ("
                        + Unit.countOf(group.objects().size(), "object") + ", " + BYTES.format(group.bytes()) + ").")
                .orElse("");
    }

    private static String title(GpuRun run) {
        return ProcessInfo.named(run.pid(), run.name()).titleWithPid();
    }

    private static NodeRef rootOf(GpuRun run) {
        return new NodeRef(run.pid(), View.GPU, NodePath.ROOT);
    }
}
