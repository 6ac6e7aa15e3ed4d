package dev.memtally.format.chromium;

import dev.memtally.format.chromium.graph.Listing;
import dev.memtally.format.chromium.heap.FrameLabels;
import dev.memtally.format.chromium.heap.Heap;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one event or packet says about one process's memory. A process usually has several in one dump. */
public final class ProcessDump {
    /** Later than any time, so that a part without one leaves its dump where the other parts put it. */
    public static final long NO_TIME = Long.MAX_VALUE;

    /** Equal for all the parts of one dump. */
    public String dumpId = "";

    public long nanos = NO_TIME;
    public long pid;
    public Snapshot.Detail detail = Snapshot.Detail.UNSTATED;

    /** Whether the heap profiler wrote it, apart from the dumps and under ids of its own. */
    public boolean isSideEvent;

    public @Nullable Listing allocators;

    public @Nullable ProcessTotals totals;

    public @Nullable Tree mappings;

    public @Nullable Heap heap;

    public @Nullable FrameLabels frameLabels;

    /** What the heap has become, once the process's earlier heaps are known. */
    Map<View, Tree> heapTrees = Map.of();
}
