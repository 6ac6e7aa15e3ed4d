package dev.memtally.format.chromium.json;

import static dev.memtally.testing.Inputs.messages;
import static dev.memtally.testing.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Moment;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.util.List;
import org.junit.jupiter.api.Test;

class BareHeapFormatTest {
    @Test
    void aSeriesKeepsItsSoundHeapsInTheOrderOfTheFile() throws InputException {
        Capture capture = read(heap(30) + "\n" + heap(20).substring(0, 30) + "\n" + heap(10));

        assertThat(sizes(capture)).containsExactly(30L, 10L);
        assertThat(capture.snapshots()).extracting(Snapshot::moment).containsOnly(Moment.UNKNOWN);
        assertThat(messages(capture)).singleElement().asString().contains("cut off or damaged");
    }

    @Test
    void aSeriesMayBeAnArray() throws InputException {
        assertThat(sizes(read("[" + heap(30) + "," + heap(10) + "]"))).containsExactly(30L, 10L);
    }

    @Test
    void aHeapMayFollowAMemoryMapOfAnySize() throws InputException {
        String regions = "{\"sa\":\"1000\"},".repeat(10_000) + "{\"sa\":\"2000\"}";

        Capture capture = read("{\"process_mmaps\":{\"vm_regions\":[" + regions + "]},\"heaps_v2\":" + heap(30) + "}");

        assertThat(sizes(capture)).containsExactly(30L);
    }

    private static String heap(int bytes) {
        return "{\"allocators\":{\"malloc\":{\"nodes\":[-1],\"sizes\":[" + bytes + "]}}}";
    }

    private static List<Long> sizes(Capture capture) {
        return capture.snapshots().stream()
                .map(snapshot -> snapshot.total(0, View.HEAP, Metric.SIZE).orElseThrow())
                .toList();
    }
}
