package dev.memtally.ui.gpu;

import dev.memtally.analysis.gpu.RunJudgement;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.ui.results.Tone;

/** A run's verdict in the few words, and the colour, that a list has room for. */
final class RunStatus {
    private RunStatus() {}

    static String titleOf(GpuRun run) {
        return ProcessInfo.named(run.pid(), run.name()).titleWithPid();
    }

    /** {@code running · growing}, {@code ended · 5 leaked}. */
    static String of(RunJudgement judged) {
        String verdict = switch (judged.verdict()) {
            case LEAK -> " · " + Unit.COUNT.format(judged.run().objectsAtEnd()) + " leaked";
            case CLEAN -> " · clean";
            case INCOMPLETE -> " · incomplete";
            case STATS_ONLY -> judged.growing().isEmpty() ? " · totals only" : "";
            case OUTSTANDING -> "";
        };
        return (judged.run().ended() ? "ended" : "running")
                + verdict
                + (judged.growing().isEmpty() ? "" : " · growing");
    }

    static Tone toneOf(RunJudgement judged) {
        return switch (judged.verdict()) {
            case LEAK -> Tone.BAD;
            case INCOMPLETE -> Tone.WARNING;
            case CLEAN -> Tone.GOOD;
            case STATS_ONLY, OUTSTANDING -> judged.growing().isEmpty() ? Tone.MUTED : Tone.WARNING;
        };
    }
}
