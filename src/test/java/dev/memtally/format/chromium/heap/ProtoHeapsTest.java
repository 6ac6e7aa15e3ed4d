package dev.memtally.format.chromium.heap;

import static dev.memtally.testing.Inputs.fixture;
import static dev.memtally.testing.Inputs.last;
import static dev.memtally.testing.Inputs.messages;
import static dev.memtally.testing.Inputs.read;
import static dev.memtally.testing.Inputs.value;
import static dev.memtally.testing.Protobuf.message;
import static dev.memtally.testing.Protobuf.trace;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.UnknownFieldSet;
import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProtoHeapsTest {
    private static final String HEAP_PROFILER = "org.chromium.native_heap_profiler";

    @Test
    void aRecordingOfChromiumShowsItsLeakingProcess() throws InputException {
        Capture capture = fixture("chromium/heap-samples.pftrace");

        assertThat(capture.snapshots())
                .extracting(
                        snapshot -> snapshot.total(8585, View.HEAP, Metric.SIZE).orElseThrow())
                .containsExactly(4_440_000L, 8_700_000L, 12_840_000L, 17_000_000L);
        Tree tree = last(capture).tree(8585, View.HEAP).orElseThrow();
        assertThat(IntStream.range(0, tree.size()).mapToObj(tree::label))
                .allMatch(label -> label.length() < 60)
                .anyMatch(label -> label.startsWith("[executable]+0x"));
    }

    @Test
    void samplesOfOneTimeAddUpAndAMomentEndsWhenAPidComesAgain() throws InputException {
        Capture capture = read(trace(
                start(1, HEAP_PROFILER, "libz.so"),
                start(2, HEAP_PROFILER, "libc.so"),
                sample(1, 7, 1000, 10),
                sample(1, 7, 2000, 20),
                sample(1, 7, 2000, 30),
                sample(2, 8, 2005, 40)));

        assertThat(capture.snapshots()).extracting(Snapshot::pids).containsExactly(List.of(7L), List.of(7L, 8L));
        assertThat(size(capture, 7, "malloc/lib\\/libz.so+0x2a/Decode")).isEqualTo(50);
        assertThat(size(capture, 8, "malloc/lib\\/libc.so+0x2a/Decode")).isEqualTo(40);
    }

    @Test
    void clearedStateGivesIdsANewMeaning() throws InputException {
        Capture capture = read(trace(
                start(1, HEAP_PROFILER, "old.so"),
                sample(1, 7, 1000, 1),
                start(1, HEAP_PROFILER, "new.so"),
                sample(1, 7, 1000, 2),
                message(10, 1, 13, 1),
                sample(1, 7, 1000, 4)));

        assertThat(size(capture, 7, "malloc/lib\\/old.so+0x2a")).isEqualTo(1);
        assertThat(size(capture, 7, "malloc/lib\\/new.so+0x2a")).isEqualTo(2);
        assertThat(size(capture, 7, "[unknown]")).isEqualTo(4);
        assertThat(messages(capture)).singleElement().asString().contains("stack is not in the trace");
    }

    @Test
    void anotherProfilersSamplesAreNotBytes() throws InputException {
        Capture capture = read(trace(
                start(1, HEAP_PROFILER, "a"), start(2, "cpu", "a"), sample(1, 7, 1000, 1), sample(2, 7, 1000, 2)));

        assertThat(size(capture, 7, ".")).isEqualTo(1);
    }

    @Test
    void aCutTraceMarksOnlyItsLastHeapAsPartial() throws InputException {
        byte[] whole = trace(
                start(1, HEAP_PROFILER, "a"), sample(1, 7, 1000, 1), sample(1, 7, 2000, 1), sample(1, 7, 2000, 1));

        Capture capture = read(Arrays.copyOf(whole, whole.length - 3));

        assertThat(capture.snapshots()).extracting(Snapshot::isPartial).containsExactly(false, true);
    }

    @Test
    void aTrackEventCarriesAHeapAsJsonForTheProcessThatItNames() throws InputException {
        String dumps = "{\"heaps_v2\":{\"allocators\":{\"malloc\":{\"nodes\":[-1],\"sizes\":[64]}}}}";
        UnknownFieldSet named = message(4, message(10, "dumps", 9, dumps), 6, message(2, (int) 'v', 6, 3, 18, 7));
        UnknownFieldSet interned = message(4, message(1, 1, 9, dumps), 6, message(2, (int) 'v', 6, 3, 18, 8));

        Capture capture = read(trace(message(8, 1000, 11, named), message(8, 1009, 11, interned)));

        assertThat(capture.snapshots()).hasSize(1);
        assertThat(size(capture, 7, "malloc")).isEqualTo(64);
        assertThat(size(capture, 8, "malloc")).isEqualTo(64);
    }

    @Test
    void aMomentOfSamplesAloneEndsNoProcess() throws InputException {
        Capture capture = read(trace(
                start(1, HEAP_PROFILER, "a"),
                message(8, 1000, 9, message(1, message(1, 7, 13, 4))),
                sample(1, 7, 1000, 1),
                sample(1, 7, 2000, 1)));

        assertThat(capture.snapshots()).hasSize(2);
        assertThat(capture.marks()).isEmpty();
    }

    @Test
    void ofTwoHeapsInOneDumpTheFirstIsUsed() throws InputException {
        String dumps = "{\"heaps_v2\":{\"allocators\":{\"malloc\":{\"nodes\":[-1],\"sizes\":[SIZE]}}}}";
        UnknownFieldSet event = message(2, (int) 'v', 6, 3, 18, 7);

        Capture capture = read(trace(
                message(8, 1000, 11, message(4, message(9, dumps.replace("SIZE", "64")), 6, event)),
                message(8, 1001, 11, message(4, message(9, dumps.replace("SIZE", "32")), 6, event))));

        assertThat(size(capture, 7, "malloc")).isEqualTo(64);
        assertThat(messages(capture)).singleElement().asString().contains("two heap profiles");
    }

    @Test
    void wholeDumpsInTrackEventsAreGroupedByTheirId() throws InputException {
        String dumps = "{\"process_totals\":{\"resident_set_bytes\":\"10\"}}";
        UnknownFieldSet first = message(4, message(10, "dumps", 9, dumps), 6, message(2, (int) 'v', 6, 3, 18, 7));
        UnknownFieldSet second = message(4, message(10, "dumps", 9, dumps), 6, message(2, (int) 'v', 6, 3, 18, 8));

        Capture capture = read(trace(message(8, 1000, 11, first), message(8, 1009, 11, second)));

        assertThat(capture.snapshots()).extracting(Snapshot::pids).containsExactly(List.of(7L, 8L));
    }

    /** Clears a sequence, and interns callstack 1 as packed ids: an address in the module, then a named function. */
    private static UnknownFieldSet start(int sequence, String source, String module) {
        UnknownFieldSet interned = message(
                7, message(1, 1, 2, "\1\2"),
                6, message(1, 1, 3, 1, 4, 0x2a),
                6, message(1, 2, 2, 1),
                5, message(1, 1, 2, "Decode"),
                19, message(1, 1, 7, 1, 7, 2),
                17, message(1, 1, 2, "lib"),
                17, message(1, 2, 2, module),
                50, message(1, 1, 2, "malloc"));
        return message(10, sequence, 13, 1, 59, message(100, message(1, source)), 12, interned);
    }

    private static UnknownFieldSet sample(int sequence, int pid, int nanos, int bytes) {
        return message(8, nanos, 10, sequence, 135, message(1, message(2, pid), 6, 1, 10, 1, 11, bytes));
    }

    private static long size(Capture capture, long pid, String path) {
        return value(capture, pid, View.HEAP, path, Metric.SIZE);
    }
}
