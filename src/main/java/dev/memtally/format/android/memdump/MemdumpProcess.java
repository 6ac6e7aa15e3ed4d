package dev.memtally.format.android.memdump;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.text.AddressRange;
import dev.memtally.format.mappings.MappingClassifier;
import dev.memtally.format.mappings.MappingsBuilder;
import dev.memtally.model.Metric;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds up one process's lines of memdump: by Android's classes, and by memreport's categories. */
final class MemdumpProcess {
    private static final List<Metric> METRICS = List.of(
            Metric.RESIDENT, Metric.PRIVATE, Metric.PRIVATE_UNEVICTABLE, Metric.SHARED_APP, Metric.SHARED_OTHER);

    private final long pid;
    private final MappingsBuilder mappings;

    /** Like mappings are summed first, so that the filters run once for each sort. */
    private final Map<Sort, Split> sorts = new LinkedHashMap<>();

    MemdumpProcess(long pid, MappingClassifier classifier) {
        this.pid = pid;
        mappings = new MappingsBuilder(classifier, METRICS);
    }

    void add(MemdumpLine line) {
        Split split = line.split();
        AddressRange range = line.range();
        long[] bytes = {
            Split.rounded(split.resident()),
            Split.rounded(split.privateBytes()),
            Split.rounded(split.privateUnevictable()),
            Split.rounded(split.sharedApp()),
            Split.rounded(split.sharedOther())
        };
        mappings.add(range.start(), range.end(), line.name(), range.isExecutable(), bytes);
        sorts.merge(new Sort(range.permissions(), line.name()), split, Split::plus);
    }

    void publish(Readings readings, AppReading app) {
        if (mappings.isEmpty()) {
            readings.lost("A process has no mappings in the memdump text.");
            return;
        }
        var categories = new LinkedHashMap<String, Split>();
        for (Category category : Category.values()) {
            sorts.forEach((sort, split) -> {
                if (category.takes(sort.permissions, sort.name)) {
                    categories.merge(category.label(), split, Split::plus);
                }
            });
        }
        readings.putMappings(pid, mappings.build());
        app.add(pid, sorts.values().stream().reduce(Split.ZERO, Split::plus), categories);
    }

    private record Sort(String permissions, String name) {}
}
