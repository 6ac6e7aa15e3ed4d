package dev.memtally.analysis.check;

import dev.memtally.analysis.gpu.RunJudgement;
import dev.memtally.analysis.growth.Growth;
import dev.memtally.analysis.growth.SteadyGrowth;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Passes if no GPU run leaked and nothing grows steadily, provided that the capture could have shown it. */
final class LeakCheck {
    private static final String SUBJECT = "Leak check";

    private LeakCheck() {}

    static List<Outcome> judge(Check check, Predicate<GpuRun> shutDownCleanly) {
        Capture capture = upToSnapshot(check);
        List<GpuRun> runs = check.runsOf(check.pid());
        var outcomes = new ArrayList<Outcome>();
        SteadyGrowth steady = SteadyGrowth.of(capture);
        steady.growth().stream()
                .filter(growth -> check.covers(growth.node().pid()))
                .forEach(growth -> outcomes.add(Outcome.judged(false, SUBJECT, growth.sentence())));
        if (outcomes.isEmpty()) {
            Optional<String> tooFew = SteadyGrowth.whyUnjudged(capture, check.pid());
            if (tooFew.isEmpty()) {
                outcomes.add(withoutGrowth(check, capture, steady));
            } else if (runs.isEmpty()) {
                outcomes.add(Outcome.notJudged(SUBJECT, tooFew.get()));
            }
        }
        capture.gpuLog()
                .ifPresent(log ->
                        runs.forEach(run -> outcomes.add(ofRun(RunJudgement.of(log, run, shutDownCleanly.test(run))))));
        Optional<String> doubt = check.lastWhere(snapshot -> true).flatMap(check::lostData);
        return outcomes.stream().map(outcome -> outcome.unless(doubt)).toList();
    }

    private static Outcome withoutGrowth(Check check, Capture capture, SteadyGrowth steady) {
        long excusedBytes = steady.recording().stream()
                .filter(growth -> check.covers(growth.node().pid()))
                .mapToLong(Growth::bytes)
                .sum();
        String reason = "Nothing grows steadily over "
                + Unit.countOf(capture.snapshots().size(), "snapshot")
                + (excusedBytes > 0
                        ? ", apart from " + Unit.BYTES.format(excusedBytes) + " that recording costs."
                        : ".");
        return Outcome.judged(true, SUBJECT, reason)
                .unless(SteadyGrowth.tooYoungToTell(capture).stream()
                        .filter(process -> check.covers(process.pid()))
                        .findFirst()
                        .map(process -> process.titleWithPid()
                                + " has risen ever since it started, too late to be judged. Capture for longer."));
    }

    private static Outcome ofRun(RunJudgement judgement) {
        GpuRun run = judgement.run();
        String reason = ProcessInfo.named(run.pid(), run.name()).titleWithPid() + ": " + judgement.sentence();
        return switch (judgement.verdict()) {
            case CLEAN, OUTSTANDING -> Outcome.judged(true, SUBJECT, reason);
            case LEAK -> Outcome.judged(false, SUBJECT, reason);
            case INCOMPLETE, STATS_ONLY -> Outcome.notJudged(SUBJECT, reason);
        };
    }

    private static Capture upToSnapshot(Check check) {
        List<Snapshot> all = check.capture().snapshots();
        int count = Math.min(all.size(), check.snapshot().orElse(all.size()) + 1);
        return check.capture().toBuilder().snapshots(all.subList(0, count)).build();
    }
}
