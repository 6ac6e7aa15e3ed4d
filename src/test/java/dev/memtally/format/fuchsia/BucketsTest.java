package dev.memtally.format.fuchsia;

import static dev.memtally.format.fuchsia.Captures.bare;
import static dev.memtally.format.fuchsia.Captures.example;
import static dev.memtally.format.fuchsia.Captures.json;
import static dev.memtally.format.fuchsia.Captures.withBuckets;
import static dev.memtally.model.ProcessInfo.ALL;
import static dev.memtally.testing.Inputs.last;
import static dev.memtally.testing.Inputs.messages;
import static dev.memtally.testing.Inputs.read;
import static dev.memtally.testing.Inputs.value;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.format.InputException;
import dev.memtally.format.Opener;
import dev.memtally.format.ReadOptions;
import dev.memtally.format.Source;
import dev.memtally.model.Attribute;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BucketsTest {
    private static final String BLOBFS = "{'name':'Blobfs','process':'blobfs\\\\.cm','vmo':''}";

    @Test
    void theBucketsCoverAllTheRam() throws InputException {
        Capture capture = read(withBuckets(example(5), BLOBFS));

        assertThat(size(capture, "Blobfs")).isEqualTo(65_536);
        assertThat(size(capture, "Undigested/app.cm/[scudo]")).isEqualTo(40_960);
        assertThat(size(capture, "Orphaned")).isEqualTo(114_688 - 106_496);
        assertThat(size(capture, "Kernel")).isEqualTo(65_536 + 32_768 + 8192 + 4096);
        assertThat(size(capture, "Free")).isEqualTo(819_200);
        assertThat(size(capture, "In no counter")).isEqualTo(4096);
        assertThat(size(capture, ".")).isEqualTo(1_048_576);
        assertThat(bucketed(capture, ".")).isEqualTo(65_536 + 110_592);
        assertThat(bucketed(capture, "Undigested")).isEqualTo(Tree.ABSENT);
    }

    @Test
    void theKernelProcessHasTheOrphanedBytesAndOverlappingFiguresStayBesideIt() throws InputException {
        Capture capture = read(example(5));

        assertThat(value(capture, ALL, View.KERNEL, "vmo", Metric.SIZE)).isEqualTo(8192);
        assertThat(value(capture, ALL, View.KERNEL, ".", Metric.SIZE)).isEqualTo(110_592 + 8192);
        assertThat(last(capture).tree(ALL, View.KERNEL).orElseThrow().attributes(Tree.ROOT))
                .contains(new Attribute("[Addl]PagerTotal", "2.0 KiB"));
    }

    @Test
    void withoutDefinitionsNothingIsAttributedAndTheCaptureSaysWhy() throws InputException {
        Capture capture = read(example(5));

        assertThat(bucketed(capture, ".")).isEqualTo(Tree.ABSENT);
        assertThat(size(capture, "Undigested")).isEqualTo(106_496);
        assertThat(capture.whyAbsent(Metric.BUCKETED).orElseThrow()).contains("--buckets FILE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            'app'        ; ''      ; 0
            'x|app.cm'   ; ''      ; 40960
            'app.cm'     ; 'blob.*'; 0
            ''           ; 'blob.*'; 65536
            ['x','app']  ; []      ; 40960
            ['.*']       ; []      ; 0
            '('          ; ''      ; 0
            """)
    void anExpressionFitsTheWholeNameAndAnArrayItsStart(String process, String vmo, long bytes) throws InputException {
        Capture capture = read(withBuckets(example(5), "{'name':'B','process':" + process + ",'vmo':" + vmo + "}"));

        assertThat(size(capture, "B")).isEqualTo(bytes);
    }

    @Test
    void aSharedVmoGoesWholeToTheFirstDefinitionThatFitsAnyHolder() throws InputException {
        Capture capture = read(withBuckets(
                bare("[1,'a',[7]],[2,'b',[7]]", "'x'", "[7,0,0,100,0],[8,0,0,3,0]"),
                "{'name':'P','process':'','vmo':'','principal':'p'},{'name':'B','process':'b','vmo':''},"
                        + "{'name':'Rest','process':'','vmo':''}"));

        assertThat(size(capture, "B/[several processes]/x")).isEqualTo(100);
        assertThat(size(capture, "Rest")).isZero();
        assertThat(size(capture, "Undigested/[no process]")).isEqualTo(3);
        assertThat(size(capture, "P")).isEqualTo(Tree.ABSENT);
        assertThat(messages(capture)).singleElement().asString().contains("\"P\" is left out");
    }

    @Test
    void definitionsOfOneNameShareARowButNotWithABuiltInOne() throws InputException {
        Capture capture = read(withBuckets(
                example(5), "{'name':'Free','process':['app'],'vmo':[]},{'name':'Free','process':['blob'],'vmo':[]}"));

        assertThat(size(capture, "Free (defined)")).isEqualTo(106_496);
        assertThat(size(capture, "Free")).isEqualTo(819_200);
    }

    @Test
    void aSuppliedFileReplacesTheCapturesDefinitions() throws InputException {
        Capture capture = readWithFile("[{'name':'App','process':['app'],'vmo':[]}]");

        assertThat(size(capture, "App")).isEqualTo(40_960);
        assertThat(size(capture, "Blobfs")).isEqualTo(Tree.ABSENT);
    }

    @Test
    void aFaultInASuppliedFileNamesThatFile() {
        assertThatThrownBy(() -> readWithFile("[\n{'process':'a','vmo':''}]"))
                .hasMessage("mine.json, line 2, column 24: a bucket definition has no \"name\".");
    }

    @Test
    void aDefinitionsFileOnItsOwnSaysHowToUseIt() {
        assertThatThrownBy(() -> read(json("[" + BLOBFS + "]"))).hasMessageContaining("--buckets FILE");
    }

    @Test
    void aDigestKeepsItsOwnBucketsAndOrphanedBytes() throws InputException {
        Capture capture = read(json("{'CompleteDigest':{'time':9,'kernel':" + Captures.KERNEL + ","
                + "'processes':[{'koid':1,'name':'a','memory':{'vmos':[]},'vmos':[7,8]}],"
                + "'vmos':[{'koid':7,'name':'x','parent_koid':0,'committed_bytes':10,'populated_bytes':null},"
                + "{'koid':8,'name':'y','parent_koid':0,'committed_bytes':5}],"
                + "'buckets':[{'name':'X','size':10,'vmos':[7]},{'name':'Odd','size':77,'vmos':[]}],"
                + "'total_undigested':5}}"));

        assertThat(size(capture, "X/a/x")).isEqualTo(10);
        assertThat(size(capture, "Odd")).isEqualTo(77);
        assertThat(size(capture, "Undigested/a/y")).isEqualTo(5);
        assertThat(size(capture, "Orphaned")).isEqualTo(114_688);
        assertThat(value(capture, 1, View.VMOS, ".", Metric.PRIVATE)).isEqualTo(15);
    }

    private static Capture readWithFile(String definitions) throws InputException {
        var options = new ReadOptions(
                Optional.of(Source.of("mine.json", json(definitions).getBytes(UTF_8))));
        Source capture = Source.of("input", withBuckets(example(5), BLOBFS).getBytes(UTF_8));
        return new Opener(options, fraction -> {}).open(List.of(capture)).only();
    }

    private static long size(Capture capture, String path) {
        return value(capture, ALL, View.BUCKETS, path, Metric.SIZE);
    }

    private static long bucketed(Capture capture, String path) {
        return value(capture, ALL, View.BUCKETS, path, Metric.BUCKETED);
    }
}
