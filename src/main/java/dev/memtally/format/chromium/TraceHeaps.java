package dev.memtally.format.chromium;

import dev.memtally.format.Diagnostics;
import dev.memtally.format.chromium.heap.HeapProfiles;
import dev.memtally.format.chromium.heap.StackSamples;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Holds a trace's heaps back until its end: one may use names from an earlier heap that comes later in the file. */
final class TraceHeaps {
    private final List<ProcessDump> withHeaps = new ArrayList<>();
    private final HeapProfiles profiles;
    private final StackSamples samples;

    TraceHeaps(Diagnostics diagnostics) {
        profiles = new HeapProfiles(diagnostics);
        samples = new StackSamples(diagnostics);
    }

    void add(TracePart part) {
        part.heapNames.forEach(names -> names.accept(profiles));
        part.samples.forEach(packet -> packet.accept(samples));
        for (ProcessDump dump : part.dumps) {
            if (dump.heap != null) {
                withHeaps.add(dump);
            }
        }
    }

    /** Gives every heap its trees, and the samples their place among the dumps. */
    void finish(GlobalDumps dumps) throws InterruptedIOException {
        for (List<StackSamples.Tick> moment : samples.byMoment()) {
            dumps.addSamples(toDump(moment));
        }
        withHeaps.sort(Comparator.comparingLong(dump -> dump.nanos));
        for (ProcessDump dump : withHeaps) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            dump.heapTrees = profiles.treesOf(dump.pid, Objects.requireNonNull(dump.heap), dump.frameLabels);
            dump.heap = null;
        }
    }

    private GlobalDump toDump(List<StackSamples.Tick> moment) {
        var all = new GlobalDump();
        for (StackSamples.Tick tick : moment) {
            var dump = new ProcessDump();
            dump.pid = tick.pid();
            dump.nanos = tick.nanos();
            dump.heap = tick.heap();
            dump.isSideEvent = true;
            withHeaps.add(dump);
            all.add(dump);
            if (tick.isPartial()) {
                all.markPartial();
            }
        }
        return all;
    }
}
