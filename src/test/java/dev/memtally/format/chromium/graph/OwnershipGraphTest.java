package dev.memtally.format.chromium.graph;

import static dev.memtally.model.Tree.ABSENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.model.Limits;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OwnershipGraphTest {
    private final Graph graph = new Graph();

    @Test
    void ownersShareByImportanceThenEquallyAsFarAsEachReaches() {
        graph.node("t", 10).node("a", 6).node("b", 7).node("c", 5).node("d", 8);
        graph.owns("a", "t", 2).owns("b", "t", 2).owns("c", "t", 1).owns("d", "t", 0);

        assertThat(Stream.of("a", "b", "c", "d", "t", ".").map(graph::effective))
                .containsExactly(3L, 4L, 0L, 1L, 2L, 10L);
    }

    @Test
    void whatAParentHasBeyondItsChildrenIsAChild() {
        graph.node("malloc", 100).node("malloc/objects", 60);

        assertThat(graph.size("malloc/<unspecified>")).isEqualTo(40);
        assertThat(graph.effective("malloc")).isEqualTo(100);
    }

    @Test
    void aListedUnspecifiedNodeTakesTheRest() {
        graph.node("malloc", 100).node("malloc/objects", 60).node("malloc/<unspecified>", 15);

        assertThat(graph.size("malloc/<unspecified>")).isEqualTo(40);
    }

    @Test
    void aNodeGrowsToItsChildrenAndToItsLargestOwner() {
        graph.node("small", 1)
                .node("small/big", 5)
                .node("pool", 2)
                .node("user", 9)
                .owns("user", "pool");

        assertThat(graph.size("small")).isEqualTo(5);
        assertThat(graph.size("pool")).isEqualTo(9);
    }

    @Test
    void anOwnerWithinTheSameParentIsNotCountedTwiceInItsSize() {
        graph.node("v8/heap", 10).node("v8/objects/code", 4).owns("v8/objects/code", "v8/heap");

        assertThat(graph.size("v8/objects")).isEqualTo(4);
        assertThat(graph.size("v8")).isEqualTo(10);
        assertThat(graph.effective("v8/heap")).isEqualTo(6);
    }

    @Test
    void aNodeWithNoSizeAnywhereHasNone() {
        graph.node("mojo/channel").node("malloc", 1);

        assertThat(graph.has("mojo/channel")).isTrue();
        assertThat(graph.size("mojo")).isEqualTo(ABSENT);
        assertThat(graph.effective("mojo")).isEqualTo(ABSENT);
    }

    @Test
    void theRootHasOnlyAnEffectiveSize() {
        graph.node("malloc", 8);

        assertThat(graph.size(".")).isEqualTo(ABSENT);
        assertThat(graph.effective(".")).isEqualTo(8);
    }

    @Test
    void chargesPassAlongAChainOfOwners() {
        graph.node("1:tile", 8).node("1:shm", 8).node("2:shm", 8).node("global/g", 8);
        graph.owns("1:tile", "1:shm").owns("1:shm", "global/g").owns("2:shm", "global/g");

        assertThat(Stream.of("1:tile", "1:shm", "2:shm", "global/g").map(graph::effective))
                .containsExactly(4L, 0L, 4L, 0L);
    }

    @Test
    void theTotalOfAllProcessesIsRoundedOnce() {
        graph.node("global/g", 10);
        for (String owner : new String[] {"1:shm", "2:shm", "3:shm"}) {
            graph.node(owner).owns(owner, "global/g");
        }

        assertThat(graph.size("2:shm")).as("inherited").isEqualTo(10);
        assertThat(graph.effective("2:.")).isEqualTo(3);
        assertThat(graph.solved().total(ProcessInfo.ALL, View.ALLOCATORS, Metric.EFFECTIVE_SIZE))
                .hasValue(10);
    }

    @Test
    void aWeakNodeGoesWithItsOwnersTheirChildrenAndItsImpliedAncestors() {
        graph.weak("global/gone", 5)
                .node("gpu/texture", 5)
                .node("gpu/texture/mip", 1)
                .owns("gpu/texture", "global/gone");
        graph.weak("cache/entry", 3).node("malloc", 7);

        assertThat(Stream.of("global/gone", "gpu/texture", "gpu/texture/mip", "cache"))
                .noneMatch(graph::has);
        assertThat(graph.effective(".")).isEqualTo(7);
    }

    @Test
    void aNodeListedAgainKeepsItsFirstSizeAndIsWeakOnlyIfAlwaysSo() {
        graph.weak("1:global/g", 5).node("2:global/g", 9);

        assertThat(graph.size("global/g")).isEqualTo(5);
    }

    @Test
    void theFirstEdgeWithKnownEndsHolds() {
        graph.node("a", 4).node("first", 4).node("second", 4);
        graph.owns("a", "unlisted").owns("a", "first").owns("a", "second");

        assertThat(graph.effective("first")).isZero();
        assertThat(graph.effective("second")).isEqualTo(4);
    }

    @Test
    void tracingIsTakenOutOfTheHeapThatItCameFrom() {
        graph.node("malloc", 100).node("tracing", 30);

        assertThat(graph.size("malloc/allocated_objects/tracing_overhead")).isEqualTo(30);
        assertThat(graph.effective("malloc")).isEqualTo(70);
    }

    @Test
    void tracingPrefersTheWindowsHeap() {
        graph.node("malloc", 100).node("winheap", 50).node("tracing", 30);

        assertThat(graph.effective("winheap")).isEqualTo(20);
        assertThat(graph.effective("malloc")).isEqualTo(100);
    }

    @Test
    void aNodeNamedGlobalIsChargedToNobody() {
        graph.node("global", 1000).node("global/g", 10).node("malloc", 1);

        assertThat(graph.effective(".")).isEqualTo(1);
        assertThat(graph.has("global/<unspecified>")).isFalse();
    }

    @Test
    void aCircleOfOwnersIsOpenedWithAWarning() {
        graph.node("a", 4).node("b", 4).owns("a", "b").owns("b", "a");
        graph.node("c", 6).node("c/d", 6).owns("c", "c/d");

        assertThat(graph.effective(".")).isEqualTo(10);
        assertThat(graph.diagnostics.toList()).singleElement().asString().contains("circle");
    }

    @Test
    void aVeryLongChainOfOwnersNeedsNoStack() {
        graph.node("n0", 8);
        for (int link = 1; link <= 100_000; link++) {
            graph.node("n" + link).owns("n" + (link - 1), "n" + link);
        }

        assertThat(graph.effective(".")).isEqualTo(8);
        assertThat(graph.solved().sharing().blocks()).isEmpty();
    }

    @Test
    void anImpossibleSizeIsLeftOutAndReported() {
        graph.node("underflow", -4096).node("malloc", 1);

        assertThat(graph.effective(".")).isEqualTo(1);
        assertThat(graph.diagnostics.toList()).singleElement().asString().contains("not a possible number");
    }

    @Test
    void sizesThatAddUpPastTheLimitAreRefused() {
        graph.node("a/b", Limits.MAX_VALUE).node("a/c", Limits.MAX_VALUE);

        assertThatThrownBy(graph::solved).isInstanceOf(Limits.ExceededException.class);
    }
}
