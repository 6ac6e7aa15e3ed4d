package dev.memtally.analysis.series;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.analysis.Samples;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class StackingTest {
    private static final long NONE = Tree.ABSENT;

    @Test
    void stacksProcessesByPeakAndFoldsTheSmallOnes() {
        Capture capture = captureOf(processes(Metric.PSS, 10, 50, 3, 4), processes(Metric.PSS, 70, 50, 1, 2));

        Series series = stack(Stacking.PROCESS, capture, 3).orElseThrow();

        assertThat(series.title()).isEqualTo("PSS by process");
        assertThat(series.layers()).extracting(Layer::name).containsExactly("Process 1", "Process 2", "2 more");
        assertThat(series.layers()).extracting(layer -> layer.bytes(0)).containsExactly(10L, 50L, 7L);
        assertThat(series.peak()).isEqualTo(123);
        assertThat(series.layerAt(0, 59.5)).isEqualTo(1);
        assertThat(series.layerAt(0, 67)).isEqualTo(-1);
    }

    @Test
    void neverAddsResidentAcrossProcesses() {
        assertThat(stack(Stacking.PROCESS, captureOf(processes(Metric.RESIDENT, 10, 20)), 5))
                .isEmpty();
        assertThat(stack(Stacking.PROCESS, captureOf(processes(Metric.RESIDENT, 10)), 5))
                .map(Series::title)
                .contains("Resident by process");
    }

    @Test
    void aSnapshotWithAnotherMeasureIsAGap() {
        Capture capture = captureOf(
                processes(Metric.PSS, 10), processes(Metric.PRIVATE_FOOTPRINT, 99), processes(Metric.PSS, 30));

        Series series = stack(Stacking.PROCESS, capture, 5).orElseThrow();

        assertThat(IntStream.range(0, 3).mapToLong(series::total)).containsExactly(10L, NONE, 30L);
    }

    @Test
    void aLayerEndsSquareHalfWayToAGapAndSlopesElsewhere() {
        Capture capture = captureOf(processes(Metric.PSS, 10), processes(Metric.PSS, 20), processes(Metric.PSS, NONE));

        var outline = new Outline(stack(Stacking.PROCESS, capture, 5).orElseThrow(), new TimeAxis(capture));

        assertThat(IntStream.range(0, outline.pointCount()).mapToDouble(outline::position))
                .containsExactly(0.0, 0.5, 0.5, 1.0, 1.5, 1.5, 2.0);
        assertThat(IntStream.range(0, outline.pointCount()).mapToDouble(point -> outline.top(0, point)))
                .containsExactly(10.0, 15.0, 15.0, 20.0, 20.0, 0.0, 0.0);
    }

    @Test
    void categoriesOfAllProcessesUseAMetricThatAddsAndShowTheRemainder() {
        var tree = new TreeBuilder().set(Tree.ROOT, Metric.RESIDENT, 900).set(Tree.ROOT, Metric.PSS, 100);
        int heap = tree.child(Tree.ROOT, "heap");
        Tree mappings =
                tree.set(heap, Metric.RESIDENT, 800).set(heap, Metric.PSS, 70).build();
        Capture capture = captureOf(Snapshot.builder()
                .put(1, View.MAPPINGS, mappings)
                .put(2, View.MAPPINGS, mappings)
                .build());

        Series series = stack(Stacking.CATEGORY, capture, 5).orElseThrow();

        assertThat(series.layers()).extracting(Layer::name).containsExactly("heap", "<other>");
        assertThat(series.layers()).extracting(layer -> layer.bytes(0)).containsExactly(140L, 60L);
    }

    @Property(tries = 100, seed = "6")
    void foldingKeepsTheTotal(
            @ForAll @Size(min = 1, max = 20) List<@IntRange(min = 1, max = 1000) Integer> sizes,
            @ForAll @IntRange(min = 1, max = 8) int maxLayers) {
        long[] bytes = sizes.stream().mapToLong(size -> size).toArray();

        Series series = stack(Stacking.PROCESS, captureOf(processes(Metric.PSS, bytes)), maxLayers)
                .orElseThrow();

        assertThat(series.layers()).hasSize(Math.min(maxLayers, bytes.length));
        assertThat(series.total(0))
                .isEqualTo(sizes.stream().mapToLong(size -> size).sum());
    }

    private static Optional<Series> stack(Stacking stacking, Capture capture, int maxLayers) {
        return stacking.series(capture, Samples.of(capture.timeline(), 100), ProcessInfo.ALL, View.MAPPINGS, maxLayers);
    }

    private static Capture captureOf(Snapshot... snapshots) {
        return Capture.builder("test").snapshots(List.of(snapshots)).build();
    }

    private static Snapshot processes(Metric metric, long... bytes) {
        Snapshot.Builder snapshot = Snapshot.builder();
        for (int index = 0; index < bytes.length; index++) {
            snapshot.put(
                    index + 1,
                    View.OS,
                    new TreeBuilder().set(Tree.ROOT, metric, bytes[index]).build());
        }
        return snapshot.build();
    }
}
