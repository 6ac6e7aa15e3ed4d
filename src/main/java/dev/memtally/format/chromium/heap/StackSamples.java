package dev.memtally.format.chromium.heap;

import dev.memtally.format.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers a Perfetto trace's heap samples, in the order of the file. One heap is a process's samples of one time. */
public final class StackSamples {
    private final Map<Long, SampleSequence> sequences = new HashMap<>();
    private final Map<Long, Map<Long, Tick>> ticksByTimeAndPid = new TreeMap<>();
    private final Diagnostics diagnostics;
    private @Nullable Tick latest;
    private boolean isAfterLoss;

    public StackSamples(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    public SampleSequence sequence(long id) {
        return sequences.computeIfAbsent(id, unused -> new SampleSequence());
    }

    public void clearInterned(long sequenceId) {
        sequences.computeIfPresent(sequenceId, (id, sequence) -> sequence.cleared());
    }

    public void add(long sequenceId, long nanos, Sample sample) {
        SampleSequence sequence = sequence(sequenceId);
        if (!sequence.isHeapProfiler()) {
            diagnostics.warn("Stack samples that are not known to be the heap profiler's were left out.");
            return;
        }
        if (sample.callstackId() != 0 && !sequence.hasCallstack(sample.callstackId())) {
            diagnostics.warn("A heap sample's stack is not in the trace; its bytes are charged to its allocator.");
        }
        latest = ticksByTimeAndPid
                .computeIfAbsent(nanos, unused -> new TreeMap<>())
                .computeIfAbsent(sample.pid(), pid -> new Tick(pid, nanos));
        latest.heap.add(
                sequence.allocator(sample.counterId()), sequence.stack(sample.callstackId()), sample.weightBytes());
        latest.isPartial |= isAfterLoss;
        isAfterLoss = false;
    }

    /** What is lost here may belong to the heap before it or to the one after. */
    public void markLoss() {
        if (latest != null) {
            latest.isPartial = true;
        }
        isAfterLoss = true;
    }

    /** The heaps of each moment. Processes tick a few milliseconds apart, so a moment lasts until a pid comes again. */
    public List<List<Tick>> byMoment() {
        var moments = new ArrayList<List<Tick>>();
        Set<Long> pids = new HashSet<>();
        for (Map<Long, Tick> ticks : ticksByTimeAndPid.values()) {
            if (moments.isEmpty() || ticks.keySet().stream().anyMatch(pids::contains)) {
                moments.add(new ArrayList<>());
                pids.clear();
            }
            moments.get(moments.size() - 1).addAll(ticks.values());
            pids.addAll(ticks.keySet());
        }
        return moments;
    }

    /** One live allocation, which stands for {@code weightBytes} of its kind. */
    public record Sample(long pid, long callstackId, long counterId, long weightBytes) {}

    /** One process's heap at one time. */
    public static final class Tick {
        private final SampledHeap heap = new SampledHeap();
        private final long pid;
        private final long nanos;
        private boolean isPartial;

        private Tick(long pid, long nanos) {
            this.pid = pid;
            this.nanos = nanos;
        }

        public Heap heap() {
            return heap;
        }

        public long pid() {
            return pid;
        }

        public long nanos() {
            return nanos;
        }

        public boolean isPartial() {
            return isPartial;
        }
    }
}
