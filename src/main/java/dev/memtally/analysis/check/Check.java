package dev.memtally.analysis.check;

import dev.memtally.analysis.Attribution;
import dev.memtally.analysis.Gauge;
import dev.memtally.analysis.LostData;
import dev.memtally.analysis.gpu.Verdict;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuRun;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The checks, and what they are to judge.
 *
 * @param pid a process, or {@link ProcessInfo#ALL}
 * @param snapshot an index in {@link Capture#snapshots}; if empty, the last snapshot that has the figure
 */
public record Check(Capture capture, long pid, OptionalInt snapshot) {
    private static final String ATTRIBUTION = "Attribution";

    public static Check of(Capture capture) {
        return new Check(capture, ProcessInfo.ALL, OptionalInt.empty());
    }

    public Outcome minAttribution(double percent) {
        Optional<Snapshot> judged = lastWhere(each -> Attribution.of(capture, each, pid) instanceof Gauge.Reading)
                .or(() -> lastWhere(each -> true));
        if (judged.isEmpty()) {
            return Outcome.notJudged(ATTRIBUTION, "The capture has no figures.");
        }
        Gauge gauge = Attribution.of(capture, judged.get(), pid);
        if (!(gauge instanceof Gauge.Reading reading)) {
            return Outcome.notJudged(ATTRIBUTION, ((Gauge.NotApplicable) gauge).reason());
        }
        if (reading.state(percent) == Gauge.State.EXCEEDS_RESIDENT) {
            return Outcome.notJudged(
                    ATTRIBUTION,
                    reading.percent(percent) + " " + reading.ofBasis()
                            + " is over 100%. More is allocated than is resident, so the figure proves nothing.");
        }
        return Outcome.judged(
                        reading.state(percent) == Gauge.State.MEETS_TARGET,
                        ATTRIBUTION,
                        reading.describe(percent) + ".")
                .unless(doubt(judged.get(), reading.pid(), reading.view()));
    }

    /** An outcome for each GPU run and each growing node. With a snapshot given, growth is judged up to it. */
    public List<Outcome> noLeaks(Predicate<GpuRun> shutDownCleanly) {
        return LeakCheck.judge(this, shutDownCleanly);
    }

    /** An outcome for each limit and each process that it applies to. */
    public List<Outcome> budgets(List<Budget> budgets, Optional<Capture> baseline) {
        return budgets.stream()
                .flatMap(budget -> new BudgetCheck(this, budget).judge(baseline).stream())
                .toList();
    }

    boolean covers(long process) {
        return pid == ProcessInfo.ALL || pid == process;
    }

    Optional<Snapshot> lastWhere(Predicate<Snapshot> hasFigure) {
        List<Snapshot> all = capture.snapshots();
        return IntStream.iterate(all.size() - 1, index -> index >= 0, index -> index - 1)
                .filter(index -> snapshot.orElse(index) == index)
                .mapToObj(all::get)
                .filter(hasFigure)
                .findFirst();
    }

    /** Why a figure of that snapshot may be wrong. */
    Optional<String> doubt(Snapshot judged, long holder, View view) {
        Optional<String> incomplete = runsOf(holder).stream()
                .filter(run -> view == View.GPU && Verdict.of(run, false) == Verdict.INCOMPLETE)
                .findFirst()
                .map(run -> "The GPU log of "
                        + ProcessInfo.named(run.pid(), run.name()).titleWithPid() + " is incomplete.");
        return incomplete.or(() -> lostData(judged));
    }

    /** A whole snapshot that was asked for stands, where the loss is known to be in others. */
    Optional<String> lostData(Snapshot judged) {
        boolean isLossElsewhere = snapshot.isPresent()
                && !judged.isPartial()
                && capture.snapshots().stream().anyMatch(Snapshot::isPartial);
        return isLossElsewhere
                ? Optional.empty()
                : LostData.of(capture).stream().findFirst().map(loss -> "Data was lost. " + loss);
    }

    List<GpuRun> runsOf(long holder) {
        return capture.gpuLog().map(GpuLog::runs).orElse(List.of()).stream()
                .filter(run -> holder == ProcessInfo.ALL || run.pid() == holder)
                .toList();
    }
}
