package dev.memtally.analysis;

import static dev.memtally.model.Metric.EFFECTIVE_SIZE;
import static dev.memtally.model.Metric.FILE_PSS;
import static dev.memtally.model.Metric.FILE_RESIDENT;
import static dev.memtally.model.Metric.PEAK_RESIDENT;
import static dev.memtally.model.Metric.PRIVATE_FOOTPRINT;
import static dev.memtally.model.Metric.PSS;
import static dev.memtally.model.Metric.RESIDENT;
import static dev.memtally.model.Metric.SIZE;
import static dev.memtally.model.Metric.TRACKED;
import static dev.memtally.model.Metric.UNNAMED_RESIDENT;
import static dev.memtally.model.ProcessInfo.ALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.memtally.analysis.Gauge.Part;
import dev.memtally.analysis.Gauge.Reading;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AttributionTest {
    private final Snapshot.Builder snapshot = Snapshot.builder();

    @Test
    void mappedFilesExplainTheGapAsFarAsItGoes() {
        put(1, View.OS, Map.of(RESIDENT, 1000));
        put(1, View.ALLOCATORS, Map.of(EFFECTIVE_SIZE, 300));
        put(1, View.MAPPINGS, Map.of(FILE_RESIDENT, 900));

        assertThat(gauge(1).describe(80)).isEqualTo("30.0% of 1,000 B RSS, below the target of 80%");
        assertThat(((Reading) gauge(1)).gap())
                .extracting(Part::label, Part::bytes)
                .containsExactly(tuple("Mapped code and files", 700L));
    }

    @Test
    void severalProcessesAreMeasuredAgainstTheirPss() {
        for (long pid = 1; pid <= 2; pid++) {
            put(pid, View.OS, Map.of(RESIDENT, 900, PSS, 500));
            put(pid, View.ALLOCATORS, Map.of(EFFECTIVE_SIZE, 400));
            put(pid, View.MAPPINGS, Map.of(FILE_RESIDENT, 450, FILE_PSS, 50));
        }
        put(3, View.OS, Map.of(RESIDENT, 7000, PSS, 7000));

        assertThat(gauge(ALL).describe(80)).isEqualTo("80.0% of 1,000 B PSS, meets the target of 80%");
        assertThat(((Reading) gauge(ALL)).gap()).extracting(Part::bytes).containsExactly(100L, 100L);
    }

    @Test
    void overAHundredPercentIsNeitherClampedNorAPass() {
        put(1, View.OS, Map.of(PEAK_RESIDENT, 100));
        put(1, View.ALLOCATORS, Map.of(EFFECTIVE_SIZE, 632));

        assertThat(gauge(1).describe(80)).isEqualTo("632.0% of 100 B peak RSS (an estimate), exceeds resident");
    }

    @Test
    void aNearMissIsNotRoundedUpToTheTarget() {
        put(1, View.OS, Map.of(RESIDENT, 100_000));
        put(1, View.ALLOCATORS, Map.of(EFFECTIVE_SIZE, 79_980));

        assertThat(gauge(1).describe(80)).startsWith("79.98% ").endsWith("below the target of 80%");
    }

    @Test
    void withoutAllocatorDataThereIsAReasonRatherThanZero() {
        put(1, View.OS, Map.of(RESIDENT, 1000, PRIVATE_FOOTPRINT, 800));

        assertThat(gauge(ALL)).isEqualTo(new Gauge.NotApplicable("There is no allocator data."));
    }

    @Test
    void theDriversTotalIsPreferredToAnglesOwn() {
        put(1, View.GPU, Map.of(SIZE, 500, TRACKED, 400));
        assertThat(gauge(1).describe(80)).startsWith("80.0% of 500 B in ANGLE's total");

        put(1, View.GPUMEM, Map.of(SIZE, 1000));
        assertThat(gauge(1).describe(80)).startsWith("50.0% of 1,000 B in the driver");
    }

    @Test
    void mappingsAreAttributedUnlessTheyHaveNoName() {
        put(1, View.MAPPINGS, Map.of(RESIDENT, 1000, UNNAMED_RESIDENT, 150));

        assertThat(gauge(1).describe(80)).isEqualTo("85.0% of 1,000 B RSS, meets the target of 80%");
    }

    @Test
    void residentSizesAreNeverSummedForTheWholeCapture() {
        put(1, View.OS, Map.of(RESIDENT, 900, PSS, 500));
        put(2, View.OS, Map.of(RESIDENT, 950, PSS, 300));

        assertThat(Usage.ofProcesses(snapshot.build())).extracting(Usage::pid).containsExactly(2L, 1L);
        assertThat(Usage.ofAll(snapshot.build()).orElseThrow().bytes()).isEqualTo(800);
    }

    private void put(long pid, View view, Map<Metric, Integer> totals) {
        var tree = new TreeBuilder();
        totals.forEach((metric, value) -> tree.set(Tree.ROOT, metric, value));
        snapshot.put(pid, view, tree.build());
    }

    private Gauge gauge(long pid) {
        return Attribution.of(Capture.builder("test").build(), snapshot.build(), pid);
    }
}
