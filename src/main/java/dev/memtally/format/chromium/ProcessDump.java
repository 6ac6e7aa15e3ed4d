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
final class ProcessDump {
    /** Later than any time, so that a part without one leaves its dump where the other parts put it. */
    static final long NO_TIME = Long.MAX_VALUE;

    /** Equal for all the parts of one dump. */
    String dumpId = "";

    long nanos = NO_TIME;
    long pid;
    Snapshot.Detail detail = Snapshot.Detail.UNSTATED;

    /** Whether the heap profiler wrote it, apart from the dumps and under ids of its own. */
    boolean isSideEvent;

    @Nullable
    Listing allocators;

    @Nullable
    ProcessTotals totals;

    @Nullable
    Tree mappings;

    @Nullable
    Heap heap;

    @Nullable
    FrameLabels frameLabels;

    /** What the heap has become, once the process's earlier heaps are known. */
    Map<View, Tree> heapTrees = Map.of();
}
