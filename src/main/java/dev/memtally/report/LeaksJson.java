package dev.memtally.report;

import static dev.memtally.report.JsonOutput.writeObjects;
import static dev.memtally.report.JsonOutput.writeStrings;

import dev.memtally.analysis.gpu.HeldObjects;
import dev.memtally.analysis.gpu.RunJudgement;
import dev.memtally.model.Capture;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuObject;
import dev.memtally.model.gpu.GpuRun;
import java.util.List;
import tools.jackson.core.JsonGenerator;

public final class LeaksJson {
    private LeaksJson() {}

    public static Content of(Capture capture, boolean cleanShutdown) {
        return JsonOutput.object(json -> {
            List<RunJudgement> runs = capture.gpuLog()
                    .map(log -> RunJudgement.ofAll(log, cleanShutdown))
                    .orElse(List.of());
            writeObjects(
                    json, "runs", runs, run -> writeRun(json, capture.gpuLog().orElseThrow(), run));
            writeStrings(json, "growth", List.of());
        });
    }

    private static void writeRun(JsonGenerator json, GpuLog log, RunJudgement judgement) {
        GpuRun run = judgement.run();
        json.writeNumberProperty("pid", run.pid());
        json.writeStringProperty("process", run.name());
        json.writeStringProperty("verdict", judgement.verdict().id());
        json.writeStringProperty("summary", judgement.sentence());
        json.writeBooleanProperty("ended", run.ended());
        json.writeNumberProperty("frames", run.frames());
        json.writeNumberProperty("bytes_at_end", run.bytesAtEnd());
        json.writeBooleanProperty("late_start", run.lateStart());
        json.writeBooleanProperty("lines_lost", run.linesLost());
        json.writeNumberProperty("unmatched_releases", run.unmatchedReleases());
        json.writeNumberProperty(
                "failed_allocations",
                run.failedAllocations().stream()
                        .mapToLong(GpuRun.FailedAllocation::repeats)
                        .sum());
        writeStrings(
                json,
                "growing",
                judgement.growing().stream()
                        .map(growth -> growth.bucket().toString())
                        .toList());
        writeStrings(
                json,
                "live_ids",
                HeldObjects.atEnd(log, run).objects().stream()
                        .map(GpuObject::hexId)
                        .sorted()
                        .toList());
    }
}
