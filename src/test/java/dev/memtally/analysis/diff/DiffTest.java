package dev.memtally.analysis.diff;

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
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.RandomTrees;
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

class DiffTest {
    @Test
    void ranksTheDeepestNodesAndMarksNewAndGoneOnes() {
        ViewDiff diff = within(
                        dump(1, "v8/heap/old=10", "v8/heap/young=4", "cc/tiles=6"),
                        dump(1, "v8/heap/old=40", "v8/heap/young=4", "media/frames=8"))
                .ranked()
                .get(0);

        assertThat(diff.changes())
                .extracting(Change::name, Change::bytes, Change::presence)
                .containsExactly(
                        tuple("v8/heap/old", 30 * MIB, Presence.BOTH),
                        tuple("media/frames", 8 * MIB, Presence.NEW),
                        tuple("cc/tiles", -6 * MIB, Presence.GONE));
        assertThat(diff.sentence()).isEqualTo("Allocators (Effective size): 20.0 MiB → 52.0 MiB, +32.0 MiB (+160.0%)");
        assertThat(diff.remainder()).isZero();
    }

    @Test
    void oneProcessIsRankedWithoutTheOthers() {
        Diff diff = within(
                dump(1, "v8=10").put(2, View.ALLOCATORS, Sketch.allocators("cc=1")),
                dump(1, "v8=90").put(2, View.ALLOCATORS, Sketch.allocators("cc=3")));

        assertThat(diff.ranked(diff.process(2).orElseThrow()).get(0).changes())
                .extracting(Change::name, Change::bytes)
                .containsExactly(tuple("cc", 2 * MIB));
    }

    @Test
    void aRiseIsNotHiddenByAFallBesideIt() {
        assertThat(within(dump(1, "p/a=1", "p/b=9"), dump(1, "p/a=9", "p/b=1"))
                        .ranked()
                        .get(0)
                        .changes())
                .extracting(Change::name)
                .containsExactlyInAnyOrder("p/a", "p/b");
    }

    @Test
    void partsThatOnlyOneSideBreaksDownAreNotNew() {
        assertThat(within(dump(1, "heap=10"), dump(1, "heap/a=9", "heap/b=3"))
                        .ranked()
                        .get(0)
                        .changes())
                .extracting(Change::name, Change::bytes)
                .containsExactly(tuple("heap", 2 * MIB));
    }

    @Test
    void aNewProcessIsOneLine() {
        Diff diff = within(dump(1, "a=5"), dump(1, "a=5").put(2, View.ALLOCATORS, allocators("a=20", "b=1")));

        assertThat(diff.ranked().get(0).changes())
                .extracting(Change::sentence)
                .containsExactly("+21.0 MiB Process 2 (new)");
    }

    @Test
    void theSignedTreeHasBothSidesAndWhatAParentHoldsItself() {
        Diff diff = within(dump(1, "a=5", "gone=1"), dump(1, "a=2", "a/b=7"));
        SignedTree signed =
                diff.tree(diff.process(1).orElseThrow(), View.ALLOCATORS).orElseThrow();
        Tree tree = signed.tree();

        assertThat(IntStream.of(signed.childrenByChange(tree.find(NodePath.of("a"))))
                        .boxed())
                .extracting(tree::name, signed::before, signed::after, signed::presence)
                .containsExactly(
                        tuple("b", Tree.ABSENT, 7 * MIB, Presence.NEW),
                        tuple("<other>", 5 * MIB, 2 * MIB, Presence.BOTH));
        assertThat(signed.presence(tree.find(NodePath.of("gone")))).isEqualTo(Presence.GONE);
        assertThat(signed.change(Tree.ROOT)).isEqualTo(3 * MIB);
    }

    @Test
    void twoRunsOfOneScenarioShowNothing() {
        Capture first = new Sketch()
                .process(10, "Renderer")
                .process(11, "Renderer")
                .of(dump(10, "canvas/0x3D94007062E0=30").put(11, View.ALLOCATORS, allocators("media/player_1=20")));
        Capture second = new Sketch()
                .process(50, "Renderer")
                .process(51, "Renderer")
                .of(dump(51, "canvas/0x1C8400184F00=30").put(50, View.ALLOCATORS, allocators("media/player_7=20")));

        Diff diff = Diff.of(first, second);

        assertThat(diff.processes())
                .extracting(ProcessPair::title)
                .containsExactly("Renderer 11 → 50", "Renderer 10 → 51");
        assertThat(diff.ranked()).isNotEmpty().allMatch(ViewDiff::isEmpty);
        assertThat(diff.notes()).isEmpty();
    }

    @Test
    void labelsCountForMoreThanPidsThatAgreeByChance() {
        Capture first = new Sketch()
                .process(1, "Renderer", "Mail")
                .process(2, "Renderer", "Maps")
                .of(dump(1, "a=1").put(2, View.ALLOCATORS, allocators("a=9")));
        Capture second = new Sketch()
                .process(2, "Renderer", "Mail")
                .process(1, "Renderer", "Maps")
                .of(dump(1, "a=1").put(2, View.ALLOCATORS, allocators("a=9")));

        assertThat(Diff.of(first, second).processes())
                .extracting(ProcessPair::title)
                .containsExactly("Renderer · Maps 2 → 1", "Renderer · Mail 1 → 2");
    }

    @Test
    void withinOneRunANamesakeIsAnotherProcess() {
        Capture capture =
                new Sketch().process(1, "Renderer").process(2, "Renderer").of(dump(1, "a=1"), dump(2, "a=1"));

        assertThat(firstToLast(capture).processes())
                .extracting(ProcessPair::presence)
                .containsExactly(Presence.GONE, Presence.NEW);
    }

    @Test
    void aFoldedNodeLeadsToItsLargestMember() {
        Change change = within(dump(1, "gl/texture_1=1"), dump(1, "gl/texture_2=2", "gl/texture_3=9"))
                .ranked()
                .get(0)
                .changes()
                .get(0);

        assertThat(change.name()).isEqualTo("gl/texture_*");
        assertThat(change.node()).isEqualTo(node(1, View.ALLOCATORS, "gl/texture_3"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            db_0x1C84002905A0                                          | db_*
            mailbox_11:49:28:02:8E:B1:B9:64:4E:8D:32:57:C4:B7:59:AB    | mailbox_*
            __8a16347b9a1f937a                                         | __*
            007382483EBDF0256BDC5FD8197E2E6D                           | *
            tile_manager_-1673072929                                   | tile_manager_*
            image_0_id_842304669                                       | image_*_id_*
            /dev/ashmem/0b1d7c95-397f-47ec-aae0-283f9fa4307f           | /dev/ashmem/*
            [anon:stack_and_tls:25142]                                 | [anon:stack_and_tls:*]
            /dev/shm/.org.chromium.Chromium.Ab3dEf                     | /dev/shm/.org.chromium.Chromium.*
            /data/app/~~42B35iciPYMFHNQpBg57YQ==/a-XMzARdgqY5fgZKsfADNkGQ==/base.apk | /data/app/~~*/a-*/base.apk
            bucket_0000016                                             | bucket_0000016
            libc.so+0x2724a                                            | libc.so+0x2724a
            frames 1920x1080                                           | frames 1920x1080
            libunwind.so.1                                             | libunwind.so.1
            v8                                                         | v8
            """)
    void foldsOnlyWhatDiffersBetweenRuns(String name, String folded) {
        assertThat(new VolatileNames().apply(name)).isEqualTo(folded);
    }

    @Test
    void saysWhereTheSidesAreNotComparable() {
        Diff diff = within(
                dump(1, "a=4").detail(Snapshot.Detail.LIGHT).put(1, View.OS, tree(Metric.PEAK_RESIDENT, ".=10")),
                dump(1, "a=4")
                        .detail(Snapshot.Detail.DETAILED)
                        .put(1, View.OS, tree(Metric.RESIDENT, ".=8"))
                        .put(1, View.MAPPINGS, tree(Metric.PSS, "Stack=1")));

        assertThat(String.join("\n", diff.notes()))
                .contains(
                        "light dump",
                        "only the new side has it: Mappings",
                        "different kinds of figure in the System view",
                        "different bases");
        assertThat(diff.ranked()).extracting(ViewDiff::view).containsExactly(View.ALLOCATORS);
    }

    @Test
    void stacksOfTwoRunsMeetByModuleAndOffset() {
        Capture first = heapAt(1, "pc:7f001000", "libc.so+0x1000");

        Diff sameBuild = Diff.of(first, heapAt(2, "pc:7e551000", "libc.so+0x1000"));
        Diff otherBuild = Diff.of(first, heapAt(2, "pc:7e551040", "libc.so+0x1040"));

        assertThat(sameBuild.ranked()).singleElement().matches(ViewDiff::isEmpty);
        assertThat(sameBuild.notes()).isEmpty();
        assertThat(otherBuild.notes()).singleElement().asString().startsWith("Hardly any heap stack");
    }

    @Test
    void residentSizesAreNotSummedOverProcesses() {
        IntFunction<Snapshot.Builder> both = size -> Snapshot.builder()
                .put(1, View.OS, tree(Metric.RESIDENT, ".=" + size))
                .put(2, View.OS, tree(Metric.RESIDENT, ".=" + 2 * size));

        assertThat(within(both.apply(1), both.apply(3)).ranked())
                .extracting(each -> each.scope().latest().pid(), ViewDiff::change)
                .containsExactly(tuple(2L, 4 * MIB), tuple(1L, 2 * MIB));
    }

    @Property(seed = "5", tries = 50)
    void aCapturesDiffWithItselfOrItsCopyIsEmpty(@ForAll long seed) {
        Capture capture = random(seed);

        for (Diff diff : List.of(Diff.of(capture, capture), Diff.of(capture, random(seed)))) {
            assertThat(diff.ranked()).isNotEmpty().allMatch(ViewDiff::isEmpty);
            assertThat(diff.processes()).allMatch(pair -> pair.before().equals(pair.after()));
            assertThat(diff.notes()).isEmpty();
        }
    }

    @Property(seed = "5", tries = 100)
    void theListedChangesAndTheRemainderAddUpToTheTotalChange(@ForAll long oldSeed, @ForAll long newSeed) {
        Capture old = random(oldSeed);
        Capture next = random(newSeed);

        ViewDiff diff = Diff.of(old, next).ranked().get(0);

        assertThat(diff.changes().stream().mapToLong(Change::bytes).sum() + diff.remainder())
                .isEqualTo(total(next) - total(old));
    }

    @Property(seed = "5", tries = 100)
    void noByteIsInTwoLines(@ForAll long oldSeed, @ForAll long newSeed) {
        IntFunction<Snapshot.Builder> side =
                at -> Snapshot.builder().put(1, View.HEAP, RandomTrees.of(at == 0 ? oldSeed : newSeed, 8));
        List<Change> changes =
                firstToLast(new Sketch().series(2, side)).ranked().get(0).changes();

        assertThat(changes)
                .allSatisfy(change -> assertThat(changes.stream()
                                .filter(other -> other.path().startsWith(change.path()))
                                .mapToLong(Change::bytes)
                                .sum())
                        .isEqualTo(orZero(change.after()) - orZero(change.before())));
    }

    private static Capture heapAt(long pid, String address, String label) {
        return new Sketch()
                .of(Snapshot.builder()
                        .put(
                                pid,
                                View.HEAP,
                                tree(Metric.SIZE, address + "=4").withLabels(name -> name.replace(address, label))));
    }

    private static long orZero(long value) {
        return value == Tree.ABSENT ? 0 : value;
    }

    private static Capture random(long seed) {
        var random = new Random(seed);
        Snapshot.Builder snapshot = Snapshot.builder();
        random.ints(4, 1, 7).forEach(pid -> snapshot.put(pid, View.HEAP, RandomTrees.of(random.nextLong(), 60)));
        return new Sketch().of(snapshot);
    }

    private static long total(Capture capture) {
        Snapshot last = Inputs.last(capture);
        return last.pids().stream()
                .mapToLong(pid -> last.total(pid, View.HEAP, Metric.SIZE).orElseThrow())
                .sum();
    }

    private static Diff within(Snapshot.Builder before, Snapshot.Builder after) {
        return firstToLast(new Sketch().of(before, after));
    }

    private static Diff firstToLast(Capture capture) {
        return Diff.of(new Side(capture, capture.snapshots().get(0)), Side.lastOf(capture));
    }
}
