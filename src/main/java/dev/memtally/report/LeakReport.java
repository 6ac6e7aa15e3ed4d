package dev.memtally.report;

import static dev.memtally.model.Unit.BYTES;
import static dev.memtally.report.JsonOutput.writeObjects;
import static dev.memtally.report.JsonOutput.writeStrings;

import dev.memtally.analysis.NodeNames;
import dev.memtally.analysis.gpu.HeldObjects;
import dev.memtally.analysis.gpu.RunJudgement;
import dev.memtally.analysis.growth.Growth;
import dev.memtally.analysis.growth.SteadyGrowth;
import dev.memtally.model.Capture;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuObject;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.model.gpu.GpuRun.FailedAllocation;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/** The verdict on each GPU run, and what grows steadily. */
public final class LeakReport {
    private final Capture capture;
    private final List<RunJudgement> runs;
    private final SteadyGrowth steady;

    /** With {@code cleanShutdown} the user states that each run shut down cleanly. */
    public LeakReport(Capture capture, boolean cleanShutdown) {
        this.capture = capture;
        this.runs = runsOf(capture, cleanShutdown);
        this.steady = SteadyGrowth.of(capture);
    }

    static List<RunJudgement> runsOf(Capture capture, boolean cleanShutdown) {
        return capture.gpuLog()
                .map(log -> RunJudgement.ofAll(log, cleanShutdown))
                .orElse(List.of());
    }

    public Content text() {
        TextPage page = new TextPage().line(capture.name()).paragraph(Overview.describe(capture));
        runs.forEach(run -> addRun(page, run));
        page.section("Steady growth", "");
        steady.growth().forEach(growth -> addGrowth(page, growth));
        if (steady.growth().isEmpty()) {
            page.paragraph(steady.whyUnjudged()
                    .filter(why -> runs.isEmpty())
                    .map(why -> "Cannot be judged. " + why)
                    .orElse("Nothing was seen to grow steadily."));
        }
        if (!steady.recording().isEmpty()) {
            page.section("Cost of recording", "not a leak");
            steady.recording().forEach(growth -> addGrowth(page, growth));
        }
        return page;
    }

    public Content json() {
        return JsonOutput.object(json -> {
            writeObjects(json, "runs", runs, run -> {
                writeRun(json, run);
                writeStrings(
                        json,
                        "live_ids",
                        heldAtEnd(run).objects().stream()
                                .map(GpuObject::hexId)
                                .sorted()
                                .toList());
            });
            writeObjects(json, "growth", steady.growth(), growth -> writeGrowth(json, growth));
            writeObjects(json, "recording", steady.recording(), growth -> writeGrowth(json, growth));
            json.writeStringProperty(
                    "why_growth_is_unjudged",
                    steady.whyUnjudged().filter(why -> runs.isEmpty()).orElse(null));
        });
    }

    static void writeRun(JsonGenerator json, RunJudgement judgement) {
        GpuRun run = judgement.run();
        json.writeNumberProperty("pid", run.pid());
        json.writeStringProperty("process", run.name());
        json.writeStringProperty("verdict", judgement.verdict().id());
        json.writeStringProperty("sentence", judgement.sentence());
        json.writeBooleanProperty("ended", run.ended());
        json.writeNumberProperty("frames", run.frames());
        json.writeNumberProperty("bytes_at_end", run.bytesAtEnd());
        json.writeBooleanProperty("late_start", run.lateStart());
        json.writeBooleanProperty("lines_lost", run.linesLost());
        json.writeNumberProperty("unmatched_releases", run.unmatchedReleases());
        json.writeNumberProperty("failed_allocations", failureCount(run));
        writeStrings(
                json,
                "growing",
                judgement.growing().stream()
                        .map(growth -> growth.bucket().toString())
                        .toList());
    }

    private void addRun(TextPage page, RunJudgement judgement) {
        GpuRun run = judgement.run();
        page.section(
                        "GPU run",
                        run.process().titleWithPid() + " · "
                                + judgement.verdict().label())
                .paragraph(judgement.sentence());
        if (!run.failedAllocations().isEmpty()) {
            FailedAllocation first = run.failedAllocations().get(0);
            page.paragraph(Unit.countOf(failureCount(run), "allocation") + " failed, the first at line "
                    + first.lineNumber() + ": " + BYTES.format(first.sizeBytes()) + " of " + first.type() + ".");
            first.trackerNotes().forEach(note -> page.line("  " + note));
        }
        new HeldGroups(heldAtEnd(judgement)).addTo(page);
    }

    private void addGrowth(TextPage page, Growth growth) {
        String label = TextPage.sizeColumn(BYTES.formatChange(growth.bytes()));
        page.paragraph(label, growth.sentence());
        for (NodeRef other : growth.alsoSeenAt()) {
            String name = NodeNames.of(capture.timeline().snapshot(growth.lastStep()), other);
            page.paragraph(
                    " ".repeat(label.length()), "Also seen in " + other.view().label() + ": " + name);
        }
    }

    private void writeGrowth(JsonGenerator json, Growth growth) {
        JsonOutput.writeNode(json, growth.node());
        json.writeStringProperty("process", capture.process(growth.node().pid()).title());
        json.writeStringProperty("metric", growth.metric().id());
        json.writeNumberProperty("bytes", growth.bytes());
        growth.bytesPerSecond().ifPresent(rate -> json.writeNumberProperty("bytes_per_second", Math.round(rate)));
        json.writeStringProperty("rate", growth.rate());
        json.writeStringProperty("sentence", growth.sentence());
        writeObjects(json, "also_seen_at", growth.alsoSeenAt(), node -> JsonOutput.writeNode(json, node));
    }

    private HeldObjects heldAtEnd(RunJudgement judgement) {
        return HeldObjects.atEnd(capture.gpuLog().orElseThrow(), judgement.run());
    }

    private static long failureCount(GpuRun run) {
        return run.failedAllocations().stream()
                .mapToLong(FailedAllocation::repeats)
                .sum();
    }
}
