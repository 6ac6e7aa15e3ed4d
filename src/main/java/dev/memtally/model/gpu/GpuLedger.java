package dev.memtally.model.gpu;

import dev.memtally.model.Moment.Clock;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Unit;
import java.util.ArrayList;
import java.util.List;

/** Writes a {@link GpuLog}. One thread at a time may use it; the logs that it hands out are for any. */
public final class GpuLedger {
    private static final int MAX_RUNS = 20_000;

    private final Journal journal = new Journal();
    private final SharedImports sharedImports = new SharedImports(journal);
    private final List<RunLedger> runs = new ArrayList<>();

    /** Says where and when the next event is. With {@link Clock#NONE} the time stays as it was. */
    public void advanceTo(Clock clock, long nanos, long lineNumber) {
        journal.advanceTo(clock, nanos, lineNumber);
    }

    /** Moves the times so far, as when a log without years turns out to be from a leap year. */
    public void shiftEarlierTimes(long byNanos) {
        journal.shiftEarlierTimes(byNanos);
    }

    /** Starts a run, as part of the event of its first report. The pid's earlier run must have ended. */
    public RunLedger startRun(ProcessInfo process) {
        if (runs.size() == MAX_RUNS) {
            throw journal.exceeded("it has reports of", Unit.countOf(MAX_RUNS, "process"));
        }
        var run = new RunLedger(journal, sharedImports, runs.size(), process);
        runs.add(run);
        return run;
    }

    public boolean hasRuns() {
        return !runs.isEmpty();
    }

    /** The log so far. The cost depends on the number of runs, not of events. */
    public GpuLog log(GpuLog.Text text) {
        return new GpuLog(
                journal.frozen(), runs.stream().map(RunLedger::history).toList(), text);
    }
}
