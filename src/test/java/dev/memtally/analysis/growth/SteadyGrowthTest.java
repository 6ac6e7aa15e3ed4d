package dev.memtally.analysis.growth;

import static dev.memtally.testing.Sketch.MIB;
import static dev.memtally.testing.Sketch.allocators;
import static dev.memtally.testing.Sketch.dump;
import static dev.memtally.testing.Sketch.node;
import static dev.memtally.testing.Sketch.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Sharing;
import dev.memtally.model.Snapshot;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import dev.memtally.testing.Sketch;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SteadyGrowthTest {
    @Test
    void namesTheDeepestNodeWithItsRate() {
        Capture capture = new Sketch()
                .process(7, "Renderer")
                .series(8, at -> dump(7, "pa/objects/array_buffer=" + 4 * (at + 1), "pa/objects/other=9", "v8=30"));

        assertThat(SteadyGrowth.of(capture).growth()).singleElement().satisfies(growth -> {
            assertThat(growth.node()).isEqualTo(node(7, View.ALLOCATORS, "pa/objects/array_buffer"));
            assertThat(growth.bytes()).isEqualTo(28 * MIB);
            assertThat(growth.rate()).isEqualTo("4.0 MiB a snapshot (2.0 MiB/s)");
            assertThat(growth.lastStep()).isEqualTo(7);
        });
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
            1 2 3 4                   | 3 | four snapshots are enough
            1 5 9                     | 0 | three are not
            1 1.25 1.5 2              | 1 | one MiB is enough
            1 1.25 1.5 1.9            | 0 | less is not
            1 2 3 3 4 5               | 4 | one flat step in five
            1 2 2 3 3 4               | 0 | two are too many
            1 1 90 90 90              | 0 | one jump
            1 1.01 90 90.01 90.02     | 0 | one jump among tiny rises
            1 2 93 94 95              | 4 | a jump on top of a leak is not counted
            1 2 3 4 5 6 1 2 3 4 5 6   | 0 | saw-tooth
            1 2 93 4 5 6 7            | 6 | a passing load on top of a leak
            1 1 93 1 1 1 1            | 0 | a passing load alone
            9 8 7 6                   | 0 | falling
            """)
    void tellsSteadyGrowthFromOtherShapes(String sizes, long expectedMib, String shape) {
        String[] each = sizes.split(" ", -1);
        Capture capture = new Sketch().series(each.length, at -> dump(1, "a=" + each[at]));

        assertThat(SteadyGrowth.of(capture).growth().stream()
                        .mapToLong(Growth::bytes)
                        .sum())
                .as(shape)
                .isEqualTo(expectedMib * MIB);
    }

    @ParameterizedTest
    @ValueSource(doubles = {200, 1.2, -200})
    void aSmallLeakIsNamedBesideAJumpUnderTheSameParent(double jump) {
        assertThat(paths(
                        5,
                        at -> dump(
                                1,
                                "malloc/leak=" + (1 + 0.5 * at),
                                "malloc/cache=" + (300 + 0.001 * at + (at >= 2 ? jump : 0)))))
                .containsExactly("malloc/leak");
    }

    @Test
    void twoJumpsInAShortSeriesDoNotMakeTheirParentTheLeak() {
        assertThat(paths(
                        4,
                        at -> dump(
                                1,
                                "p/leak=" + (1 + 0.5 * at),
                                "p/a=" + (0.001 * at + (at >= 1 ? 50 : 0)),
                                "p/b=" + (at >= 2 ? 50 : 0))))
                .containsExactly("p/leak");
    }

    @Test
    void growthSpreadOverChildrenIsNamedAtTheirParent() {
        assertThat(paths(
                        5,
                        at -> dump(
                                1,
                                IntStream.rangeClosed(0, at)
                                        .mapToObj(id -> "gpu/textures/t" + id + "=2")
                                        .toArray(String[]::new))))
                .containsExactly("gpu/textures");
    }

    @Test
    void aChildMustCarryFourFifthsToBeNamed() {
        IntFunction<Snapshot.Builder> nine = at -> dump(1, "p/big=" + 0.9 * at, "p/b=" + 0.1 * at);
        IntFunction<Snapshot.Builder> seven =
                at -> dump(1, "p/big=" + 0.7 * at, "p/b=" + 0.15 * at, "p/c=" + 0.15 * at);

        assertThat(paths(5, nine)).containsExactly("p/big");
        assertThat(paths(5, seven)).containsExactly("p");
    }

    @Test
    void separateLeaksAreListedLargestFirst() {
        assertThat(paths(4, at -> dump(1, "malloc/a=" + 2 * at, "v8/b=" + 3 * at)))
                .containsExactly("v8/b", "malloc/a");
    }

    @Test
    void aProcessIsJudgedOverItsOwnLife() {
        assertThat(paths(8, at -> {
                    Snapshot.Builder snapshot =
                            dump(1, "idle=50").put(100 + at, View.ALLOCATORS, allocators("brief=" + 10 * at));
                    return at >= 2 && at < 6 ? snapshot.put(2, View.ALLOCATORS, allocators("leak=" + at)) : snapshot;
                }))
                .containsExactly("leak");
    }

    @Test
    void partialSnapshotsAreLeftOut() {
        assertThat(paths(5, at -> at == 4 ? dump(1, "a=0").partial(true) : dump(1, "a=" + at)))
                .containsExactly("a");
    }

    @Test
    void aRisingLevelOfDetailIsNotGrowth() {
        assertThat(paths(
                        6,
                        at -> at < 2
                                ? dump(1, "a=5").detail(Snapshot.Detail.LIGHT)
                                : dump(1, "a=5", "only_detailed=40").detail(Snapshot.Detail.DETAILED)))
                .isEmpty();
    }

    @Test
    void aLeakIsMeasuredThroughMixedLevelsOfDetail() {
        Capture capture = new Sketch()
                .series(
                        8,
                        at -> at % 7 == 0
                                ? dump(1, "leak=" + 4 * (at + 1), "only_detailed=40")
                                        .detail(Snapshot.Detail.DETAILED)
                                : dump(1, "leak=" + 4 * (at + 1)).detail(Snapshot.Detail.LIGHT));

        assertThat(SteadyGrowth.of(capture).growth()).extracting(Growth::bytes).containsExactly(28 * MIB);
    }

    @Test
    void theSameBytesInOtherViewsAreNamedOnce() {
        Capture capture = new Sketch()
                .series(
                        4,
                        at -> dump(1, "malloc=" + 4 * at)
                                .put(1, View.HEAP, tree(Metric.SIZE, "main/Leak=" + 3.8 * at))
                                .put(1, View.OS, tree(Metric.PRIVATE_FOOTPRINT, ".=" + 5 * at)));

        assertThat(SteadyGrowth.of(capture).growth()).singleElement().satisfies(growth -> {
            assertThat(growth.node()).isEqualTo(node(1, View.ALLOCATORS, "malloc"));
            assertThat(growth.alsoSeenAt()).containsExactly(node(1, View.HEAP, "main/Leak"));
        });
    }

    @Test
    void aLeakThatOnlyTheMappingsShowIsNamedBesideOneInAnAllocator() {
        assertThat(paths(
                        4,
                        at -> dump(1, "malloc=" + 8 * at)
                                .put(1, View.MAPPINGS, tree(Metric.PSS, "Native Heap=" + 8 * at, "Ashmem=" + at))))
                .containsExactly("malloc", "Ashmem");
    }

    @Test
    void aProcessTotalIsListedWhenNothingWithinItGrows() {
        assertThat(paths(4, at -> dump(1, "malloc=4").put(1, View.OS, tree(Metric.PRIVATE_FOOTPRINT, ".=" + 5 * at))))
                .containsExactly(".");
    }

    @Test
    void wholeDeviceRowsAreListedOnlyWhenNoProcessGrows() {
        IntFunction<Snapshot.Builder> device = at -> Snapshot.builder()
                .put(
                        ProcessInfo.ALL,
                        View.BUCKETS,
                        tree(Metric.SIZE, "Kernel=" + 2 * at, "Free=" + 3 * at, "Graphics=" + (90 - 5 * at)));

        assertThat(paths(4, device)).containsExactly("Kernel");
        assertThat(paths(4, at -> device.apply(at).put(1, View.VMOS, tree(Metric.PSS, "[scudo]=" + at))))
                .containsExactly("[scudo]");
    }

    @Test
    void compressionDoesNotHideALeak() {
        assertThat(paths(4, at -> {
                    TreeBuilder vmos = tree(Metric.PSS, "[scudo]=" + (9 - at)).toBuilder();
                    IntStream.of(0, 1).forEach(node -> vmos.set(node, Metric.PSS_POPULATED, (9 + at) * MIB));
                    return Snapshot.builder().put(1, View.VMOS, vmos.build());
                }))
                .containsExactly("[scudo]");
    }

    @Test
    void aShareThatRisesAsOtherProcessesEndIsNotGrowth() {
        assertThat(paths(4, at -> {
                    TreeBuilder mappings = tree(Metric.RESIDENT, "libc.so=120").toBuilder();
                    IntStream.of(0, 1).forEach(node -> mappings.set(node, Metric.PSS, 120 * MIB / (6 - at)));
                    return Snapshot.builder().put(1, View.MAPPINGS, mappings.build());
                }))
                .isEmpty();
    }

    @Test
    void theRecorderAndTheBuffersSharedWithItAreTheCostOfRecording() {
        var buffer = new Sharing.Block(
                "trace",
                4 * MIB,
                List.of(
                        new Sharing.Holder(node(1, View.ALLOCATORS, "shared_memory/A1"), 4 * MIB),
                        new Sharing.Holder(node(9, View.ALLOCATORS, "shared_memory/A1"), 0)));
        Capture capture = new Sketch()
                .recorder(9)
                .series(
                        4,
                        at -> dump(1, "shared_memory/A1=" + (1 + at), "v8=" + 2 * at)
                                .put(9, View.ALLOCATORS, allocators("malloc=" + 8 * at))
                                .sharing(() -> List.of(buffer)));

        SteadyGrowth steady = SteadyGrowth.of(capture);

        assertThat(steady.growth()).extracting(Growth::node).containsExactly(node(1, View.ALLOCATORS, "v8"));
        assertThat(steady.recording())
                .extracting(Growth::node)
                .containsExactly(node(9, View.ALLOCATORS, "malloc"), node(1, View.ALLOCATORS, "shared_memory/A1"));
    }

    @ParameterizedTest
    @CsvSource({"malloc/partitions/buckets, 1, 0", "malloc/partitions/buckets, 3, 1", "malloc/allocated_objects, 1, 1"})
    void onlyASmallRiseInFreeListsIsPutDownToDumping(String path, int stepMib, int leaks) {
        assertThat(paths(new Sketch()
                        .recorder(9)
                        .series(
                                4,
                                at -> dump(1, path + "=" + stepMib * at)
                                        .put(9, View.OS, tree(Metric.PRIVATE_FOOTPRINT, ".=" + 4 * at)))))
                .hasSize(leaks);
    }

    @Test
    void aSmallLeakInMallocIsNotExcusedWithTheFreeListsBesideIt() {
        assertThat(paths(recorded(at ->
                        dump(1, "malloc/allocated_objects/a=" + (9 + 0.75 * at), "malloc/partitions/b=" + 0.22 * at))))
                .containsExactly("malloc/allocated_objects/a");
    }

    @Test
    void aLeakThatTheFreeListsEvenOutIsNamedAtMalloc() {
        assertThat(paths(recorded(at -> dump(
                        1,
                        "malloc/allocated_objects=" + (9 + at + 2 * (at % 2)),
                        "malloc/partitions=" + (3 - 2 * (at % 2))))))
                .containsExactly("malloc");
    }

    @Test
    void scratchInTheAllocatorsHidesNoLeakInAnotherView() {
        IntFunction<Snapshot.Builder> scratch = at -> dump(1, "malloc/partitions=" + 1.5 * at);

        assertThat(paths(recorded(at -> scratch.apply(at).put(1, View.HEAP, tree(Metric.SIZE, "main/Leak=" + at)))))
                .containsExactly("main/Leak");
        assertThat(paths(recorded(at ->
                        scratch.apply(at).put(1, View.MAPPINGS, tree(Metric.PSS, "Ashmem=" + 2.5 * at)))))
                .containsExactly("Ashmem");
        assertThat(paths(recorded(at -> scratch.apply(at).put(1, View.OS, tree(Metric.PRIVATE, ".=" + 20 * at)))))
                .containsExactly(".");
        assertThat(paths(recorded(at -> scratch.apply(at).put(1, View.OS, tree(Metric.PRIVATE, ".=" + 2.5 * at)))))
                .isEmpty();
    }

    @Test
    void aLongSeriesIsMeasuredFromEndToEnd() {
        Capture capture = new Sketch().series(1001, at -> dump(1, "a=" + at / 4.0));

        assertThat(SteadyGrowth.of(capture).growth())
                .extracting(Growth::bytes, Growth::rate)
                .containsExactly(tuple(250 * MIB, "256.0 KiB a snapshot (128.0 KiB/s)"));
    }

    @Test
    void tooFewSnapshotsAreSaidToBe() {
        assertThat(SteadyGrowth.of(new Sketch().series(2, at -> dump(1, "a=1"))).whyUnjudged())
                .contains("Steady growth takes at least 4 whole snapshots of a process, and the capture has 2.");
    }

    @Property(seed = "5", tries = 100)
    void noGrowingNodeLiesBelowAnother(@ForAll long seed) {
        var random = new Random(seed);
        List<String> leaves = random.ints(30, 0, 81)
                .mapToObj(id -> id % 3 + "/" + id / 3 % 3 + "/" + id / 9)
                .toList();
        double[] rates = random.doubles(leaves.size(), -0.2, 1).toArray();
        Capture capture = new Sketch()
                .series(
                        6,
                        at -> dump(
                                1,
                                IntStream.range(0, rates.length)
                                        .mapToObj(leaf -> leaves.get(leaf) + "=" + (2 + rates[leaf] * at))
                                        .toArray(String[]::new)));

        List<NodePath> paths = SteadyGrowth.of(capture).growth().stream()
                .map(growth -> growth.node().path())
                .toList();

        assertThat(paths)
                .isNotEmpty()
                .allSatisfy(
                        path -> assertThat(paths).filteredOn(path::startsWith).hasSize(1));
    }

    /** Five dumps, beside a tracing service that grows by 16 MiB. */
    private static Capture recorded(IntFunction<Snapshot.Builder> dump) {
        return new Sketch()
                .recorder(9)
                .series(5, at -> dump.apply(at).put(9, View.OS, tree(Metric.PRIVATE_FOOTPRINT, ".=" + 4 * at)));
    }

    private static List<String> paths(int length, IntFunction<Snapshot.Builder> snapshot) {
        return paths(new Sketch().series(length, snapshot));
    }

    private static List<String> paths(Capture capture) {
        return SteadyGrowth.of(capture).growth().stream()
                .map(growth -> growth.node().path().toString())
                .toList();
    }
}
