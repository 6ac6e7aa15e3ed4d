package dev.memtally.format.chromium;

import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.format.OrderedTasks;
import dev.memtally.model.Capture;
import dev.memtally.model.Mark;
import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gathers the parts of a trace in the order of the file, whatever its syntax, and makes a capture of them. */
public final class Trace {
    public static final String CUT_OFF = "The trace is cut off; its last dump may be incomplete.";

    private static final String HOW_TO_RECORD = "Record with the category disabled-by-default-memory-infra, and have"
            + " dumps taken (Tracing.requestMemoryDump), or use `memtally record devtools`.";
    private static final String NEEDS_MAPS = "Resident, private and shared memory and PSS come from memory maps, which"
            + " Chromium writes only for detailed dumps in Perfetto (protobuf) traces, on Linux and Android."
            + " Record one with `memtally record devtools`.";

    public final TraceNames names = new TraceNames();
    private final Input input;
    private final ProcessNames processes = new ProcessNames();
    private final GlobalDumps dumps = new GlobalDumps();
    private final TraceHeaps heaps;
    private TracePart.@Nullable Loss firstLoss;

    public Trace(Input input) {
        this.input = input;
        heaps = new TraceHeaps(input.diagnostics());
    }

    public void add(TracePart part) {
        processes.addAll(part.processes);
        heaps.add(part);
        int added = 0;
        for (TracePart.Loss loss : part.losses) {
            part.dumps.subList(added, loss.dumpsBefore()).forEach(dumps::add);
            added = loss.dumpsBefore();
            lose(loss);
        }
        part.dumps.subList(added, part.dumps.size()).forEach(dumps::add);
    }

    /** Notes that the input is unreadable from here on. */
    public void lose(long byteOffset, String message) {
        lose(new TracePart.Loss(0, byteOffset, message, ""));
    }

    public Capture.Builder toCapture(String kind) throws IOException {
        heaps.finish(dumps);
        List<GlobalDump> inTimeOrder = dumps.inTimeOrder(input.diagnostics());
        List<Mark> marks = ProcessMarks.of(inTimeOrder, processes);
        List<Snapshot> snapshots = solve(inTimeOrder);
        if (snapshots.isEmpty()) {
            throw nothingToShow();
        }
        Capture.Builder capture = Capture.builder(kind).snapshots(snapshots).marks(marks);
        var pids = new TreeSet<Long>();
        for (Snapshot snapshot : snapshots) {
            pids.addAll(snapshot.pids());
        }
        for (long pid : pids) {
            capture.process(processes.describe(pid));
        }
        for (Metric metric : List.of(Metric.RESIDENT, Metric.PRIVATE, Metric.SHARED, Metric.PSS)) {
            capture.absent(metric, NEEDS_MAPS);
        }
        if (has(snapshots, View.OS) && !has(snapshots, View.MAPPINGS)) {
            input.diagnostics().advise("This trace has no memory maps. " + NEEDS_MAPS);
        }
        return capture;
    }

    public static String placeOf(long byteOffset) {
        return "byte " + Unit.COUNT.format(byteOffset);
    }

    private void lose(TracePart.Loss loss) {
        firstLoss = firstLoss != null ? firstLoss : loss;
        String cause = loss.cause().isEmpty() ? "" : ": " + loss.cause();
        input.diagnostics().lost(placeOf(loss.byteOffset()) + cause, loss.message());
        dumps.markLoss();
    }

    /** Any later event may belong to any dump, so none is solved before the end. */
    private List<Snapshot> solve(List<GlobalDump> inTimeOrder) throws IOException {
        var snapshots = new ArrayList<Snapshot>();
        try (var tasks = new OrderedTasks<Snapshot>(snapshots::add)) {
            for (GlobalDump dump : inTimeOrder) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException();
                }
                tasks.submit(() -> dump.solve(names, input.diagnostics()));
            }
            tasks.finish();
        }
        snapshots.removeIf(snapshot -> snapshot.holders().isEmpty());
        return snapshots;
    }

    private InputException nothingToShow() {
        if (firstLoss == null) {
            return input.error("a trace with neither memory dumps nor heap samples. " + HOW_TO_RECORD);
        }
        String why = firstLoss.cause().isEmpty() ? ". " + firstLoss.message() : ": " + firstLoss.cause();
        return input.error(placeOf(firstLoss.byteOffset()), "no memory dump in this trace can be read" + why);
    }

    private static boolean has(List<Snapshot> snapshots, View view) {
        for (Snapshot snapshot : snapshots) {
            for (long pid : snapshot.holders()) {
                if (snapshot.tree(pid, view).isPresent()) {
                    return true;
                }
            }
        }
        return false;
    }
}
