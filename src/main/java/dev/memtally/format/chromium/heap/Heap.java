package dev.memtally.format.chromium.heap;

import java.util.function.ToLongFunction;
import tools.jackson.core.JsonParser;

/** One process's live allocations at one moment, as the input lists them. {@link HeapProfiles} makes trees of it. */
public abstract sealed class Heap permits HeapsV2, LegacyHeaps, SampledHeap {
    Heap() {}

    /** Reads the value of a dump's {@code heaps_v2}. */
    public static Heap readV2(JsonParser parser) {
        return new HeapsV2(parser);
    }

    /** Reads the value of a dump's {@code heaps}, whose figures are hex like those of the dump around it. */
    public static Heap readLegacy(JsonParser parser, ToLongFunction<JsonParser> hexFigure) {
        return new LegacyHeaps(parser, hexFigure);
    }

    /** The maps are the process's own, as its earlier heaps and metadata left them. */
    abstract void addTo(HeapTrees trees, HeapMaps maps);
}
