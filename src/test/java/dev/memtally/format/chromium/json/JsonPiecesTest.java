package dev.memtally.format.chromium.json;

import static dev.memtally.format.chromium.Totals.totals;
import static dev.memtally.format.chromium.json.JsonTraceTest.allocator;
import static dev.memtally.format.chromium.json.JsonTraceTest.dump;
import static dev.memtally.testing.Inputs.messages;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.format.Input;
import dev.memtally.format.Source;
import dev.memtally.format.chromium.Pieces;
import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Diagnostic.Severity;
import dev.memtally.model.Snapshot;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a trace is laid out, and wherever it is cut into pieces, it reads the same. Dump n holds n bytes. */
class JsonPiecesTest {
    private static final List<String> EVENTS = IntStream.rangeClosed(1, 6)
            .mapToObj(id -> dump(id, 7, allocator("malloc", "" + id)))
            .toList();
    private static final String LINES = String.join(",\n", EVENTS);

    static Stream<String> layouts() {
        String oneLine = String.join(",", EVENTS);
        String falseSeams = "\"ph\":\"v\",\"list\":[{\"args\":1},{\"args\":2},\n{\"args\":\"]\"}]";
        return Stream.of(
                "{\"traceEvents\":[\n" + LINES + "],\"metadata\":{\"list\":[{},\n{},\n{}]}}\n",
                "{\"traceEvents\":[" + oneLine + "]}",
                "[" + LINES.replace("\n", "\r\n") + "]",
                "[" + LINES + ",\n",
                "[" + String.join("\n", EVENTS) + "]",
                "[" + String.join(",,", EVENTS) + "]",
                "[" + LINES + ",\n]",
                "[" + LINES,
                "[\n" + String.join("\n,", EVENTS) + "\n]",
                "$ cat trace.json\n[" + String.join(" , ", EVENTS) + " ] ",
                "[\n  " + String.join(",\n  ", EVENTS).replace("{\"", "{\n    \"") + "\n]",
                "[" + oneLine.replace("\"ph\":\"v\"", falseSeams) + "]",
                "[" + LINES.replace("\"ph\":\"v\"", falseSeams) + "]",
                "[{},{\"unique\":1}," + oneLine + "]");
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void piecesOfAnySizeGiveAllTheDumps(String trace) throws IOException {
        for (int pieceBytes = 2; pieceBytes < trace.length() + 9; pieceBytes += 1 + pieceBytes / 40) {
            Capture capture = read(trace, pieceBytes);

            assertThat(totals(capture)).as("pieces of %d", pieceBytes).containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
            assertThat(messages(capture)).as("pieces of %d", pieceBytes).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 400, Pieces.USUAL_BYTES / 64})
    void aTraceCutAnywhereKeepsItsWholeEventsAndWarns(int pieceBytes) throws IOException {
        String trace = "{\"traceEvents\":[" + LINES + "]}";
        for (int length = trace.indexOf('\n'); length < trace.length(); length += 1 + length % 3) {
            String cut = trace.substring(0, length);
            Capture capture = read(cut, pieceBytes);

            assertThat(capture.snapshots())
                    .hasSize((int) EVENTS.stream().filter(cut::contains).count());
            assertThat(messages(capture)).as(cut).singleElement().asString().contains("cut off");
        }
    }

    @Test
    void theDumpBeforeACutIsPartial() throws IOException {
        Capture capture = read("[" + LINES.substring(0, LINES.indexOf(EVENTS.get(2)) + 30), 400);

        assertThat(capture.snapshots()).extracting(Snapshot::isPartial).containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"args\":{\"dumps\":{\"allo",
                "{\"args\":{\"dumps\":{},",
                "\0\0\0",
                "17,",
                "{\"args\":{\"dumps\":{\"allocators_graph\":[{\"source\":\"1\"},",
                "{\"args\":{\"dumps\":{?,\"allocators_graph\":[{\"source\":\"1\"},{\"source\":\"2\"}]}}},",
                "{\"args\":{\"dumps\":{}},\"ph\":\"v\"},"
            })
    void readingGoesOnBehindADamagedEvent(String damage) throws IOException {
        String trace = "[" + LINES.replace(EVENTS.get(3) + ",", damage) + "]";
        for (int pieceBytes : new int[] {5, 11, 30, 100, 350, 4000}) {
            Capture capture = read(trace, pieceBytes);

            assertThat(totals(capture)).containsExactly(1L, 2L, 3L, 5L, 6L);
            assertThat(capture.snapshots())
                    .extracting(Snapshot::isPartial)
                    .containsExactly(false, false, true, true, false);
            assertThat(messages(capture))
                    .singleElement()
                    .asString()
                    .startsWith(
                            "An event is damaged, and is left out. (byte " + (1 + LINES.indexOf(EVENTS.get(3))) + ": ");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 100, 4000})
    void aTraceOnOneLineSurvivesDamageToItsFirstEvent(int pieceBytes) throws IOException {
        String trace = "[" + String.join(",", EVENTS).replaceFirst("attrs\"", "") + "]";

        assertThat(totals(read(trace, pieceBytes))).containsExactly(2L, 3L, 4L, 5L, 6L);
    }

    @Test
    void aPromptBelowTheTraceIsNoLossButASecondTraceIs() throws IOException {
        String trace = "[" + LINES + "]\n";

        assertThat(read(trace + "$ ", 400).diagnostics())
                .extracting(Diagnostic::severity)
                .containsExactly(Severity.WARNING);
        assertThat(read(trace + trace, 400).diagnostics())
                .extracting(Diagnostic::severity)
                .containsExactly(Severity.DATA_LOSS);
    }

    @Test
    void aTraceWithNoSoundDumpIsRefusedWithThePlace() {
        assertThatThrownBy(() -> read("[" + EVENTS.get(0).substring(0, 40), 400))
                .hasMessageContaining("byte 41")
                .hasMessageContaining("cut off");
    }

    private static Capture read(String trace, int pieceBytes) throws IOException {
        try (Input input = Input.open(Source.of("input", trace.getBytes(UTF_8)))) {
            return new JsonTraceReader(input, pieceBytes)
                    .read()
                    .diagnostics(input.diagnostics().toList())
                    .build();
        }
    }
}
