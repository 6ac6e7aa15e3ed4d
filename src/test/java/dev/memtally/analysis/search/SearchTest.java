package dev.memtally.analysis.search;

import static dev.memtally.testing.Sketch.MIB;
import static dev.memtally.testing.Sketch.allocators;
import static dev.memtally.testing.Sketch.dump;
import static dev.memtally.testing.Sketch.node;
import static dev.memtally.testing.Sketch.tree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.Sketch;
import org.junit.jupiter.api.Test;

class SearchTest {
    private final Capture capture = new Sketch()
            .process(2, "Renderer", "Cache viewer")
            .of(dump(1, "skia/cache/glyph_cache=3", "skia/cache/paths=2", "v8/main/heap=9")
                    .put(2, View.ALLOCATORS, allocators("web_cache=4"))
                    .put(
                            1,
                            View.HEAP,
                            tree(Metric.SIZE, "main/0x10=7")
                                    .withLabels(name -> name.replace("0x10", "libcache.so+0x10")))
                    .put(1, View.GPU, tree(Metric.SIZE, "imported/Image=8"))
                    .put(2, View.GPU, tree(Metric.SIZE, "imported/Image=8")));

    @Test
    void totalsEachViewWithNestedMatchesCountedOnce() {
        Search search = search(Query.text("CACHE"), 10);

        assertThat(search.views())
                .extracting(ViewMatches::sentence)
                .containsExactly(
                        "Allocators: 3 matches, 9.0 MiB in all (Effective size).",
                        "Heap: 1 match, 7.0 MiB in all (Size).");
        assertThat(search.processes()).extracting(ProcessInfo::pid).containsExactly(2L);
    }

    @Test
    void aProcessWithoutTheDevicesMetricIsListedByItsOwn() {
        Capture device = new Sketch()
                .of(Snapshot.builder()
                        .put(ProcessInfo.ALL, View.VMOS, tree(Metric.SIZE, "heap=8"))
                        .put(1, View.VMOS, tree(Metric.PSS, "heap=3")));
        ViewMatches matches = Search.of(device, Inputs.last(device), Query.text("heap"), 10)
                .views()
                .get(0);

        assertThat(matches.largest()).extracting(ViewMatches.Match::bytes).containsExactly(8 * MIB, 3 * MIB);
        assertThat(matches.holderOf(matches.largest().get(1), device)).endsWith(" 1 (Scaled)");
        assertThat(matches.totalBytes()).hasValue(8 * MIB);
    }

    @Test
    void listsTheLargestAndStillTotalsAll() {
        ViewMatches matches = search(Query.text("cache"), 2).views().get(0);

        assertThat(matches.largest()).extracting(ViewMatches.Match::name).containsExactly("skia/cache", "web_cache");
        assertThat(matches.totalBytes()).hasValue(9 * MIB);
    }

    @Test
    void givesNoTotalWhereProcessesOverlap() {
        assertThat(search(Query.text("image"), 10).views()).singleElement().satisfies(matches -> {
            assertThat(matches.count()).isEqualTo(2);
            assertThat(matches.totalBytes()).isEmpty();
        });
    }

    @Test
    void textMayRunAlongAPath() {
        assertThat(search(Query.text("8/main/he"), 10).views().get(0).largest())
                .extracting(ViewMatches.Match::node)
                .containsExactly(node(1, View.ALLOCATORS, "v8/main/heap"));
        assertThat(search(Query.text("v8/heap"), 10).isEmpty()).isTrue();
    }

    @Test
    void onlyARegularExpressionHasSpecialCharacters() {
        assertThat(search(Query.regex("^(paths|heap)$"), 10).views().get(0).totalBytes())
                .hasValue(11 * MIB);
        assertThat(search(Query.text("^(paths|heap)$"), 10).isEmpty()).isTrue();
        assertThatThrownBy(() -> Query.regex("(a")).hasMessage("Not a regular expression: missing closing ).");
    }

    @Test
    void blankTextFindsNothing() {
        assertThat(search(Query.text(" "), 10).isEmpty()).isTrue();
    }

    private Search search(Query query, int maxListed) {
        return Search.of(capture, Inputs.last(capture), query, maxListed);
    }
}
