package dev.memtally.model.gpu;

import dev.memtally.model.Lazy;
import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Sharing;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * An immutable log of GPU memory events, safe to read from any thread. A <em>position</em> is a number of events:
 * 0 is before the first, {@link #eventCount} after the last.
 */
public final class GpuLog {
    private final Journal.Frozen journal;
    private final List<History> histories;
    private final List<GpuRun> runs;
    private final Text text;

    GpuLog(Journal.Frozen journal, List<History> histories, Text text) {
        this.journal = journal;
        this.histories = histories;
        this.runs = histories.stream().map(History::run).toList();
        this.text = text;
    }

    public int eventCount() {
        return journal.events().count();
    }

    /** When the last event before that position happened. It never runs backwards. */
    public Moment momentAt(int position) {
        return journal.momentAt(checked(position));
    }

    /**
     * The totals of each pid's latest run at that position, and under {@link ProcessInfo#ALL} those of the runs that
     * have not ended, with shared imports counted once. Cheap enough to call for each pixel of a chart.
     */
    public Snapshot snapshotAt(int position) {
        Snapshot.Builder snapshot = Snapshot.builder().at(momentAt(position)).logPosition(position);
        IntFunction<Totals> replayed = replayTo(position);
        var pids = new HashSet<Long>();
        var running = new ArrayList<GpuRun>();
        var runningTotals = new ArrayList<Totals>();
        for (int index = runs.size() - 1; index >= 0; index--) {
            GpuRun run = runs.get(index);
            if (run.startPosition() < position && pids.add(run.pid())) {
                Track.Frozen track = histories.get(index).track;
                boolean isLast = position >= run.endPosition();
                Totals totals = isLast ? track.last() : replayed.apply(index);
                snapshot.put(run.pid(), View.GPU, isLast ? track.lastTree().get() : totals.toTree());
                if (!totals.isEnded()) {
                    running.add(run);
                    runningTotals.add(totals);
                }
            }
        }
        if (!pids.isEmpty()) {
            snapshot.put(ProcessInfo.ALL, View.GPU, WholeCapture.tree(runningTotals));
        }
        Supplier<List<Sharing.Block>> blocks = Lazy.of(() -> WholeCapture.sharedBlocks(this, running, position));
        return snapshot.sharing(blocks::get).build();
    }

    /** One run's tree at a position; it has no figures before the run's start. */
    public Tree treeAt(GpuRun run, int position) {
        return replayTo(checked(position)).apply(run.index()).toTree();
    }

    /** In order of their start. */
    public List<GpuRun> runs() {
        return runs;
    }

    /** The objects that a run held at that position, oldest first. */
    public List<GpuObject> heldAt(GpuRun run, int position) {
        History history = histories.get(run.index());
        return history.objects.heldAt(checked(position), history.track.last(), journal::momentAt);
    }

    /** Where runs start and end, allocations fail and lines are missing: the first thousand of each. */
    public List<Mark> marks() {
        return journal.marks();
    }

    /** The text around a line, read again from the input; empty if that can be read only once. */
    public List<LogLine> linesAround(long lineNumber, int radius) throws IOException {
        return text.linesAround(lineNumber, radius);
    }

    /** Each run's totals at a position. Only the runs that are asked for, or are in the replayed stretch, are copied. */
    private IntFunction<Totals> replayTo(int position) {
        int checkpoint = position - position % Journal.CHECKPOINT_EVENTS;
        var totals = new Totals[runs.size()];
        IntFunction<Totals> ofRun = run -> {
            if (totals[run] == null) {
                totals[run] = histories.get(run).track.copyAt(checkpoint);
            }
            return totals[run];
        };
        journal.events().replay(checkpoint, position, journal.nodes(), ofRun);
        return ofRun;
    }

    private int checked(int position) {
        return Objects.checkIndex(position, eventCount() + 1);
    }

    public record LogLine(long number, String text) {}

    /** The input that a log was read from. */
    public interface Text {
        List<LogLine> linesAround(long lineNumber, int radius) throws IOException;
    }

    /** All that is kept of one run. */
    record History(GpuRun run, Track.Frozen track, ObjectTable.Frozen objects) {}
}
