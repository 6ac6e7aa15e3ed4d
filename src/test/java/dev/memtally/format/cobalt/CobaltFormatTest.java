package dev.memtally.format.cobalt;

import static dev.memtally.model.Metric.EFFECTIVE_SIZE;
import static dev.memtally.model.Metric.SIZE;
import static dev.memtally.model.View.ALLOCATORS;
import static dev.memtally.model.View.OS;
import static dev.memtally.testing.Inputs.last;
import static dev.memtally.testing.Inputs.messages;
import static dev.memtally.testing.Inputs.read;
import static dev.memtally.testing.Inputs.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.testing.Inputs;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CobaltFormatTest {
    private static final String DUMP = """
            {"process_dumps":[{"chrome_allocator_dumps":{"cobalt/media/video_buffers":{"size":2e+3}},\
            "os_dump":{"resident_set_kb":4.0,"pss_kb":0.0},"pid":4100.0,"process_type":1}]}""";

    static Stream<String> savedForms() {
        String quoted = '"' + DUMP.replace("\"", "\\\"") + '"';
        String prompt = "> await performance.requestGlobalMemoryDump()\n";
        return Stream.of(
                DUMP,
                quoted,
                DUMP.replace("{", "{\r\n  ").replace(",", ",\r\n  "),
                quoted.replace("{", "{\\n  "),
                prompt + DUMP,
                "[" + DUMP + "]",
                prompt + quoted + "\n",
                "'" + DUMP + "'",
                prompt + "'" + DUMP + "'\n");
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void aDumpReadsTheSameHoweverItWasSaved(String saved) throws IOException {
        Capture capture = read(saved);

        assertThat(capture.process(4100).name()).isEqualTo("Browser");
        assertThat(value(capture, 4100, ALLOCATORS, "cobalt", EFFECTIVE_SIZE)).isEqualTo(2000);
        assertThat(value(capture, 4100, OS, ".", Metric.RESIDENT)).isEqualTo(4096);
        assertThat(messages(capture)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void aConsoleSessionKeepsEveryDump(String saved) throws IOException {
        assertThat(read(saved + "\n> again()\n" + saved + "\n> again()\n" + saved)
                        .snapshots())
                .hasSize(3);
    }

    @Test
    void aCutDumpCostsASeriesThatDumpAlone() throws IOException {
        for (int length = 1; length < DUMP.length(); length++) {
            Capture capture = read(DUMP + "\n" + DUMP.substring(0, length) + "\n" + DUMP);

            assertThat(capture.snapshots()).hasSize(2);
            assertThat(messages(capture)).singleElement().asString().contains("cut off or damaged");
        }
    }

    @Test
    void aPssOfZeroIsAFailedQuery() throws IOException {
        assertThat(value(read(DUMP), 4100, OS, ".", Metric.PSS)).isEqualTo(Tree.ABSENT);
    }

    @Test
    void theFirstDraftIsOneProcessWithoutAPid() throws IOException {
        Capture capture = read("""
                {"process_totals":{"resident_set_bytes":500},
                 "allocators_dumps":{"cobalt/media":{"attrs":{"size":{"value":200}}}}}""");

        assertThat(value(capture, 0, OS, ".", Metric.RESIDENT)).isEqualTo(500);
        assertThat(value(capture, 0, ALLOCATORS, ".", EFFECTIVE_SIZE)).isEqualTo(200);
    }

    @Test
    void aParentListedBesideItsChildrenCountsOnce() throws IOException {
        Capture capture = Inputs.fixture("cobalt/two-processes.json");

        assertThat(value(capture, 4100, ALLOCATORS, "cobalt/media", SIZE)).isEqualTo(367_987_712);
        assertThat(value(capture, 4100, ALLOCATORS, ".", EFFECTIVE_SIZE)).isEqualTo(572_482_560);
        assertThat(value(capture, 4140, OS, ".", Metric.GPU)).isEqualTo(98_304 * 1024);
        assertThat(value(capture, 4140, ALLOCATORS, "mojo", SIZE)).isEqualTo(Tree.ABSENT);
    }

    @ParameterizedTest
    @CsvSource({"70, 30", "10, 0"})
    void theRestOfAParentGetsWhatItsGivenEffectiveSizeLeaves(long given, long rest) throws IOException {
        Capture capture = read("""
                {"process_dumps":[{"pid":1,"chrome_allocator_dumps":{
                  "malloc":{"size":100,"effective_size":%d},"malloc/objects":{"size":40}}}]}""".formatted(given));

        assertThat(value(capture, 1, ALLOCATORS, "malloc/<unspecified>", SIZE)).isEqualTo(60);
        assertThat(value(capture, 1, ALLOCATORS, "malloc/<unspecified>", EFFECTIVE_SIZE))
                .isEqualTo(rest);
    }

    @Test
    void systemFiguresAloneAreADump() throws IOException {
        Capture capture = read("{\"process_dumps\":[{\"pid\":1,\"os_dump\":{\"resident_set_kb\":4}}]}");

        assertThat(last(capture).trees(1)).containsOnlyKeys(OS);
    }

    @Test
    void appendedDumpsAreSnapshotsAndOtherTextIsReported() throws IOException {
        Capture capture = read(DUMP + "\n" + DUMP + "\n$ ");

        assertThat(capture.snapshots()).hasSize(2);
        assertThat(messages(capture)).singleElement().asString().startsWith("Text after the JSON is left out. (line 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2e+3     | -5                                  | size to be a number
            2e+3     | 1e30                                | size to be a number
            2e+3     | "7d0"                               | size to be a number
            ]}       | ``                                  | cut off
            ]}       | ,{"pid":4100,"os_dump":{"pss_kb":1}}]} | two processes have the pid 4100
            """)
    void aBrokenDumpIsRefusedWithPlaceAndCause(String sound, String broken, String cause) {
        assertThatThrownBy(() -> read(DUMP.replace(sound, broken)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("line 1")
                .hasMessageContaining(cause);
    }

    @Test
    void aDumpOfNoProcessIsRefused() {
        assertThatThrownBy(() -> read("{\"process_dumps\":[]}")).hasMessageContaining("no process");
    }
}
