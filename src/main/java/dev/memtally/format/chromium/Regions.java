package dev.memtally.format.chromium;

import dev.memtally.format.chromium.heap.FrameLabels;
import dev.memtally.format.mappings.MappingClassifier;
import dev.memtally.format.mappings.MappingsBuilder;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The memory map of one process in one dump, which a trace need not list in address order. */
public final class Regions {
    public static final int PRIVATE_CLEAN = 0;
    public static final int PRIVATE_DIRTY = 1;
    public static final int SHARED_CLEAN = 2;
    public static final int SHARED_DIRTY = 3;
    public static final int PSS = 4;
    public static final int SWAP = 5;

    private static final List<Metric> METRICS = List.of(
            Metric.PRIVATE_CLEAN,
            Metric.PRIVATE_DIRTY,
            Metric.SHARED_CLEAN,
            Metric.SHARED_DIRTY,
            Metric.PSS,
            Metric.SWAP);
    private static final int MAY_EXECUTE = 1;

    private final List<Region> regions = new ArrayList<>();

    /** Adds a region for the caller to fill in. */
    public Region add() {
        var region = new Region();
        regions.add(region);
        return region;
    }

    /** Null if nothing is resident: on Windows and macOS the regions have no byte counts. */
    public @Nullable Tree toTree(MappingClassifier classifier) {
        regions.sort(null);
        var mappings = new MappingsBuilder(classifier, METRICS);
        for (Region region : regions) {
            boolean isExecutable = (region.protection & MAY_EXECUTE) != 0;
            mappings.add(region.start, region.start + region.virtualBytes, region.path, isExecutable, region.bytes);
        }
        Tree tree = mappings.build();
        return tree.valueOrZero(Tree.ROOT, Metric.RESIDENT) > 0 ? tree : null;
    }

    public FrameLabels toFrameLabels() {
        regions.sort(null);
        var labels = new FrameLabels();
        for (Region region : regions) {
            labels.addRegion(region.start, region.start + region.virtualBytes, region.path);
        }
        return labels;
    }

    public static final class Region implements Comparable<Region> {
        public long start;
        public long virtualBytes;
        public long protection;
        public String path = "";

        /** From {@link #PRIVATE_CLEAN} to {@link #SWAP}. */
        public final long[] bytes = new long[SWAP + 1];

        @Override
        public int compareTo(Region other) {
            return Long.compareUnsigned(start, other.start);
        }
    }
}
