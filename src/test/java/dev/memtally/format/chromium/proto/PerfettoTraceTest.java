package dev.memtally.format.chromium.proto;

import static dev.memtally.format.chromium.Totals.totals;
import static dev.memtally.model.Metric.EFFECTIVE_SIZE;
import static dev.memtally.model.View.ALLOCATORS;
import static dev.memtally.model.View.OS;
import static dev.memtally.testing.Inputs.last;
import static dev.memtally.testing.Inputs.messages;
import static dev.memtally.testing.Inputs.read;
import static dev.memtally.testing.Inputs.value;
import static dev.memtally.testing.Protobuf.message;
import static dev.memtally.testing.Protobuf.trace;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.UnknownFieldSet;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.Source;
import dev.memtally.model.Attribute;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.testing.Inputs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PerfettoTraceTest {
    /** Dump n is taken at time n and holds n bytes. All its packets have one length. */
    private static final byte[] NINE_DUMPS =
            trace(IntStream.rangeClosed(1, 9).mapToObj(PerfettoTraceTest::dump).toArray(UnknownFieldSet[]::new));

    private static final int PACKET_BYTES = NINE_DUMPS.length / 9;

    private static UnknownFieldSet dump(int number) {
        return message(8, number, 73, message(3, message(1, 7, 2, message(1, 1, 2, "malloc", 4, number))));
    }

    @Test
    void aPackedMemoryMapIsNotDroppedSilently() throws IOException {
        Capture capture = read(trace(dump(1), message(8, 9000, 68, message(1, 7, 3, "packed"))));

        assertThat(totals(capture)).containsExactly(1L);
        assertThat(messages(capture)).anyMatch(message -> message.contains("packed form"));
    }

    @Test
    void packetsWithOneTimestampAreOneSnapshot() throws IOException {
        UnknownFieldSet region = message(2, 64, 3, 1, 11, 2, 12, 4, 13, 8, 15, 9, 4, 16, 5, "/lib/libc.so", 6, 4096);
        Capture capture = read(trace(
                message(8, 1, 9, message(1, message(1, 7, 13, 5, 14, 20))),
                message(8, 1, 68, message(1, 7, 2, region)),
                dump(1)));

        assertThat(capture.snapshots()).hasSize(1);
        assertThat(last(capture).detail()).isEqualTo(Snapshot.Detail.DETAILED);
        assertThat(Stream.of(
                                Metric.RESIDENT,
                                Metric.PRIVATE,
                                Metric.SHARED,
                                Metric.PSS,
                                Metric.SWAP,
                                Metric.PRIVATE_FOOTPRINT,
                                Metric.PEAK_RESIDENT)
                        .map(metric -> value(capture, 7, OS, ".", metric) / 1024))
                .containsExactly(15L, 3L, 12L, 9L, 16L, 5L, 20L);
        assertThat(messages(capture)).isEmpty();
    }

    @Test
    void edgesWeakFlagsAndEntriesAreRead() throws IOException {
        UnknownFieldSet texture = message(
                1,
                -1L,
                2,
                "texture",
                4,
                6,
                5,
                message(1, "virtual_size", 2, 1, 3, 2048),
                5,
                message(1, "format", 4, "RGBA"));
        UnknownFieldSet process = message(
                1,
                7,
                2,
                texture,
                2,
                message(1, 2, 2, "pool", 4, 10),
                2,
                message(1, 3, 2, "stale", 3, 1, 4, 99),
                3,
                message(1, -1L, 2, 2, 3, 2));
        Capture capture = read(trace(message(8, 1, 73, message(2, 2, 3, process))));
        Tree tree = last(capture).tree(7, ALLOCATORS).orElseThrow();

        assertThat(last(capture).detail()).isEqualTo(Snapshot.Detail.BACKGROUND);
        assertThat(value(capture, 7, ALLOCATORS, "pool", EFFECTIVE_SIZE)).isEqualTo(4);
        assertThat(tree.total(EFFECTIVE_SIZE)).hasValue(10);
        assertThat(tree.attributes(tree.child(Tree.ROOT, "texture")))
                .containsExactly(new Attribute("virtual_size", "2.0 KiB"), new Attribute("format", "RGBA"));
    }

    @Test
    void aSystemWidePollerStartsNoSnapshot() throws IOException {
        Capture capture = read(trace(dump(1), message(8, 2, 9, message(1, message(1, 99, 14, 20)))));

        assertThat(capture.snapshots()).hasSize(1);
    }

    @Test
    void theLastNameAndEachLabelAreKept() throws IOException {
        Capture capture = read(trace(
                message(2, message(1, message(1, 7, 3, "chrome", 3, "--type=zygote"))),
                message(43, message(1, 7, 6, "Starting", 8, "Gallery", 8, "Gallery")),
                dump(1),
                message(60, message(3, message(1, 7, 6, "Renderer", 8, "Settings")))));

        assertThat(capture.process(7)).isEqualTo(new ProcessInfo(7, "Renderer", List.of("Gallery", "Settings"), false));
    }

    @Test
    void aProcessWithoutANameGoesByItsCommandLine() throws IOException {
        UnknownFieldSet tree = message(2, message(1, message(1, 7, 3, "chrome", 3, "--type=gpu-process")));

        assertThat(read(trace(tree, dump(1))).process(7).name()).isEqualTo("GPU");
    }

    @Test
    void compressedPacketsAreReadInTheirPlace() throws IOException {
        byte[] zlib = new DeflaterInputStream(new ByteArrayInputStream(trace(dump(2), dump(3)))).readAllBytes();

        assertThat(totals(read(trace(dump(1), message(50, zlib), dump(4))))).containsExactly(1L, 2L, 3L, 4L);
    }

    @Test
    void zstdIsRefusedByName() {
        byte[] zstd = {0x28, (byte) 0xb5, 0x2f, (byte) 0xfd, 0, 0};

        assertThatThrownBy(() -> read(trace(dump(1), message(133, zstd)))).hasMessageContaining("zstd");
    }

    @Test
    void aTraceWithoutDumpsIsRefusedWithWhatToCapture() {
        assertThatThrownBy(() -> read(trace(message(8, 1, 10, 1))))
                .hasMessageContaining("disabled-by-default-memory-infra");
    }

    @Test
    void aTraceThatStartsWithNewLineAndBracketIsNotJson() throws IOException {
        byte[] trace = trace(message(3, "x".repeat(89)), dump(1));

        assertThat(trace).startsWith('\n', '[');
        assertThat(totals(read(trace))).containsExactly(1L);
    }

    @Test
    void aFirstPacketOfAnySizeIsRecognised() throws IOException {
        assertThat(totals(read(trace(message(3, "x".repeat(200_000)), dump(1)))))
                .containsExactly(1L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\n\n\n\n", "\n[{\"ph\":\"v\"}]", "\n{\n \"traceEvents\": []}", "\n\n          \n"})
    void textThatStartsWithABlankLineIsNotATrace(String text) {
        assertThat(new PerfettoTraceFormat().recognises(new Head(text.getBytes(UTF_8))))
                .isFalse();
    }

    @Test
    void piecesOfAnySizeGiveAllTheDumps() throws IOException {
        for (int pieceBytes = 1; pieceBytes <= NINE_DUMPS.length + 1; pieceBytes++) {
            try (Input input = Input.open(Source.of("input", NINE_DUMPS))) {
                assertThat(totals(PerfettoTraceFormat.read(input, pieceBytes).build()))
                        .containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L, 9L);
                assertThat(input.diagnostics().toList()).isEmpty();
            }
        }
    }

    @Test
    void aTraceCutWithinAPacketKeepsThoseBeforeItAndWarns() throws IOException {
        for (int extra = 1; extra < PACKET_BYTES; extra++) {
            Capture capture = read(Arrays.copyOf(NINE_DUMPS, 2 * PACKET_BYTES + extra));

            assertThat(capture.snapshots()).extracting(Snapshot::isPartial).containsExactly(false, true);
            assertThat(messages(capture)).singleElement().asString().contains("cut off");
        }
    }

    /** The damage is in a packet's tag, in its length, and in the length of the snapshot within it. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 6})
    void readingGoesOnBehindADamagedPacket(int offset) throws IOException {
        byte[] damaged = NINE_DUMPS.clone();
        damaged[4 * PACKET_BYTES + offset] = (byte) 0xff;
        Capture capture = read(damaged);

        assertThat(totals(capture)).containsExactly(1L, 2L, 3L, 4L, 6L, 7L, 8L, 9L);
        assertThat(messages(capture))
                .containsExactly("A packet is damaged, and is left out. (byte " + 4 * PACKET_BYTES + ")");
    }

    /** The figures are those of Chromium's trace viewer for the recording that the sample was made from. */
    @Test
    void theSampleKeepsFourMibMoreInEachDump() throws IOException {
        Capture capture = Inputs.sample("chromium-leak.pftrace.gz");
        String arrayBuffers = "partition_alloc/allocated_objects/partitions/array_buffer";

        assertThat(capture.snapshots()).hasSize(8);
        assertThat(value(capture, 6030, ALLOCATORS, arrayBuffers, EFFECTIVE_SIZE))
                .isEqualTo(32 << 20);
        assertThat(value(capture, 6030, ALLOCATORS, ".", EFFECTIVE_SIZE)).isEqualTo(50_009_349);
        assertThat(value(capture, 6030, OS, ".", Metric.RESIDENT)).isEqualTo(165_490_688);
        assertThat(capture.processes())
                .filteredOn(ProcessInfo::isRecorder)
                .extracting(ProcessInfo::name)
                .containsExactly("Tracing service");
    }
}
