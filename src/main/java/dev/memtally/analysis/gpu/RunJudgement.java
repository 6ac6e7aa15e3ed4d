package dev.memtally.analysis.gpu;

import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuRun;
import java.util.ArrayList;
import java.util.List;

/**
 * What can be said of one run. Growth does not depend on the verdict, and is the useful signal for a running app.
 *
 * @param growing fastest first
 */
public record RunJudgement(GpuRun run, Verdict verdict, List<BucketGrowth> growing) {

    /** With {@code cleanShutdown} the user states that the run shut down cleanly, so that what is left is a leak. */
    public static RunJudgement of(GpuLog log, GpuRun run, boolean cleanShutdown) {
        return new RunJudgement(run, Verdict.of(run, cleanShutdown), BucketGrowth.of(log, run));
    }

    /** Of every run, in order of their start. */
    public static List<RunJudgement> ofAll(GpuLog log, boolean cleanShutdown) {
        return log.runs().stream().map(run -> of(log, run, cleanShutdown)).toList();
    }

    /** The verdict in a sentence or two, with its figures. It does not name the process. */
    public String sentence() {
        String bytes = Unit.BYTES.format(run.bytesAtEnd());
        String left = Unit.countOf(run.objectsAtEnd(), "object");
        return switch (verdict) {
            case STATS_ONLY ->
                "The log has totals only (" + bytes + " where it ends), so leaks cannot be judged."
                        + " Turn on logMemoryReportCallbacks to see single objects.";
            case INCOMPLETE ->
                "The log is incomplete: " + whatIsMissing() + ". Its size of " + bytes
                        + (run.isSizeEstimated() ? " is an estimate" : " stands")
                        + (run.objectsAtEnd() == 0 ? "." : "; what seems unreleased (" + left + ") may not be.");
            case CLEAN -> "Everything that was allocated was released.";
            case LEAK ->
                "Leaked " + left + " (" + bytes + "), still held after "
                        + (run.terminated() ? "eglTerminate." : "a clean shutdown.");
            case OUTSTANDING ->
                run.ended()
                        ? "Held " + left + " (" + bytes + ") when the process ended. That is no leak by itself:"
                                + " apps are ended without teardown."
                        : "Holds " + left + " (" + bytes + ") where the log ends. That is no leak by itself.";
        };
    }

    private String whatIsMissing() {
        var reasons = new ArrayList<String>();
        if (run.lateStart()) {
            reasons.add("it starts after the app did");
        }
        if (run.linesLost()) {
            reasons.add("ANGLE's totals show that lines were lost");
        }
        if (run.unmatchedReleases() > 0) {
            reasons.add("it has " + Unit.countOf(run.unmatchedReleases(), "release") + " with no allocation");
        }
        return String.join(", and ", reasons);
    }
}
