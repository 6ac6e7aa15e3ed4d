package dev.memtally.format.chromium;

import dev.memtally.format.mappings.MappingsBuilder;
import dev.memtally.model.Attribute;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operating system's figures for a process. Chromium writes 0 for one that it could not get. */
public final class ProcessTotals {
    public long residentBytes;
    public long peakResidentBytes;
    public long privateFootprintBytes;

    /** What only some platforms report. */
    public final List<Attribute> extras = new ArrayList<>();

    /** Present JSON has such totals for every process of the trace that was not alive at the dump. */
    boolean isGhost() {
        return residentBytes == 0 && peakResidentBytes == 0 && privateFootprintBytes == 0;
    }

    /** Takes from another event of the same process and dump what is not yet known. */
    void fillFrom(ProcessTotals other) {
        residentBytes = residentBytes != 0 ? residentBytes : other.residentBytes;
        peakResidentBytes = peakResidentBytes != 0 ? peakResidentBytes : other.peakResidentBytes;
        privateFootprintBytes = privateFootprintBytes != 0 ? privateFootprintBytes : other.privateFootprintBytes;
        extras.addAll(other.extras);
    }

    /** The process's {@code os} tree. The sum of its mappings is believed over its resident total. */
    Tree toTree(@Nullable Tree mappings) {
        TreeBuilder os = mappings != null
                ? MappingsBuilder.totalsOf(mappings)
                : new TreeBuilder(1).set(Tree.ROOT, Metric.RESIDENT, known(residentBytes));
        os.set(Tree.ROOT, Metric.PEAK_RESIDENT, known(peakResidentBytes));
        os.set(Tree.ROOT, Metric.PRIVATE_FOOTPRINT, known(privateFootprintBytes));
        List<Attribute> attributes = List.copyOf(extras);
        return attributes.isEmpty() ? os.build() : os.build().withAttributes(node -> attributes);
    }

    private static long known(long bytes) {
        return bytes == 0 ? Tree.ABSENT : bytes;
    }
}
