package dev.memtally.format.fuchsia;

import static dev.memtally.format.fuchsia.Captures.example;
import static dev.memtally.format.fuchsia.Captures.json;
import static dev.memtally.format.fuchsia.Captures.withBuckets;
import static dev.memtally.testing.Inputs.messages;
import static dev.memtally.testing.Inputs.read;
import static dev.memtally.testing.Inputs.value;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Metric;
import dev.memtally.model.View;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FuchsiaFormatTest {
    @Test
    void keysAndColumnsMayComeInAnyOrder() throws InputException {
        Capture capture = read(json("{'Buckets':null,'Capture':\n{'Vmos':[['new','committed_bytes','parent_koid',"
                + "'name','koid'],[{'a':[]},5000000000,0,0,7]],'VmoNames':['x'],'new':[1],"
                + "'Processes':[['vmos','name','koid'],[[7],'a',1]],'Kernel':" + Captures.KERNEL + "}}"));

        assertThat(value(capture, 1, View.VMOS, "x", Metric.PRIVATE)).isEqualTo(5_000_000_000L);
    }

    @Test
    void aNameCutInsideACharacterIsKept() throws InputException {
        Capture capture = read(example(5).replace("app.cm", "app\303").getBytes(ISO_8859_1));

        assertThat(capture.process(11).name()).isEqualTo("app\uFFFD");
    }

    @Test
    void aSeriesIsOrderedByTime() throws InputException {
        assertThat(times(read(example(3) + "\r\n\r\n" + example(1) + example(2))))
                .containsExactly(1L, 2L, 3L);
    }

    @Test
    void aSeriesMayBeAnArray() throws InputException {
        Capture capture =
                read("$ jq -s . series\n[\n  " + example(2) + ",\n  " + withBuckets(example(1), "") + "\n]\n");

        assertThat(times(capture)).containsExactly(1L, 2L);
        assertThat(messages(capture)).isEmpty();
    }

    @Test
    void anArrayCutAnywhereKeepsItsWholeCaptures() throws InputException {
        for (int length = 0; length < example(2).length(); length++) {
            Capture capture = read("[" + example(1) + "," + example(2).substring(0, length));

            assertThat(times(capture)).containsExactly(1L);
            assertThat(messages(capture)).singleElement().asString().contains("the rest of it is left out");
        }
    }

    @Test
    void aNoticeAboveAndAPromptBelowLoseNothing() throws InputException {
        Capture capture = read("Warning: deprecated\n" + example(1) + "[me@host ~]$ ");

        assertThat(times(capture)).containsExactly(1L);
        assertThat(capture.diagnostics()).extracting(Diagnostic::severity).containsExactly(Diagnostic.Severity.WARNING);
    }

    @Test
    void aLineOfASeriesCutAnywhereCostsThatCaptureAlone() throws InputException {
        for (int length = 1; length < example(2).length(); length++) {
            String cut = example(2).substring(0, length);

            Capture capture = read(example(1) + "\n" + cut + "\n" + example(3) + "\n" + cut);

            assertThat(times(capture)).as(cut).containsExactly(1L, 3L);
            assertThat(messages(capture)).singleElement().asString().contains("left out. (2 times, first at line");
        }
    }

    @Test
    void aSeriesThatLostItsStartSaysSo() throws InputException {
        Capture capture = read(example(1).substring(40) + "\n" + example(2));

        assertThat(times(capture)).containsExactly(2L);
        assertThat(messages(capture)).singleElement().asString().endsWith("left out. (line 1)");
    }

    @Test
    void aFaultInASeriesIsPlacedByTheLinesOfTheWholeInput() throws InputException {
        Capture capture = read("notice\n" + example(1) + "\n{\"Time\":-1}\n");

        assertThat(messages(capture)).singleElement().asString().endsWith("(line 3, column 9)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ,'Buckets'      | 'Buckets'                 | comma
            ,'Buckets'      | },'Buckets'               | ','
            ,'Buckets':[]}  | ``                        | cut off
            app.cm          | app\\.cm                  | escape
            [23,1,          | [23,2,                    | VMO 23 has the name index 2, but VmoNames has 2 names
            ,40960,         | ,-1,                      | committed_bytes to be a whole number
            ,40960,         | ,9223372036854775807,     | more than the limit
            ,40960,         | ,                         | fewer values
            ,40960,         | ,1,1,                     | more values
            'parent_koid'   | 'parent'                  | Vmos has no column
            'mmu'           | 'mu'                      | Kernel has no
            'VmoNames'      | 'VMONames'                | the capture has no
            """)
    void aBrokenCaptureIsRefusedWithPlaceAndCause(String sound, String broken, String cause) {
        String text = withBuckets(example(5), "").replace(json(sound), json(broken));

        assertThatThrownBy(() -> read(text))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("input, line 1, column ")
                .hasMessageContaining(cause);
    }

    private static List<Long> times(Capture capture) {
        return capture.snapshots().stream()
                .map(snapshot -> snapshot.moment().nanos())
                .toList();
    }
}
