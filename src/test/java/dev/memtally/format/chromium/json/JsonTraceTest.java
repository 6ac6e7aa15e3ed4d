package dev.memtally.format.chromium.json;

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
import dev.memtally.model.Attribute;
import dev.memtally.model.Capture;
import dev.memtally.model.Mark;
import dev.memtally.model.Metric;
import dev.memtally.model.Moment;
import dev.memtally.model.NodePath;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Single quotes in these traces stand for double ones. */
class JsonTraceTest {
    static String dump(int id, int pid, String content) {
        return "{'args':{'dumps':{%s}},'id':'0x%x','ph':'v','pid':%d,'ts':%d}"
                .formatted(content, id, pid, id * 1000)
                .replace('\'', '"');
    }

    static String allocator(String name, String hexSize) {
        return "'allocators':{'%s':{'attrs':{'size':{'type':'scalar','units':'bytes','value':'%s'}},'guid':'1'}}"
                .formatted(name, hexSize);
    }

    private static String footprint(String hex) {
        return "'process_totals':{'private_footprint_bytes':'%s','peak_resident_set_size':'%s'}".formatted(hex, hex);
    }

    private static String trace(String... events) {
        return ("{'traceEvents':[\n" + String.join(",\n", events) + "],'metadata':{}}").replace('\'', '"');
    }

    @Test
    void aByteThatIsNotUtf8CostsOneCharacter() throws IOException {
        String title = "{'ph':'M','pid':7,'name':'process_labels','args':{'labels':'Café menu'}}";
        String withUrl = dump(1, 7, "'url':'http://é'," + allocator("malloc", "10"));
        Capture capture = read(trace(withUrl, title).getBytes(StandardCharsets.ISO_8859_1));

        assertThat(value(capture, 7, ALLOCATORS, "malloc", SIZE)).isEqualTo(16);
        assertThat(capture.process(7).labels()).containsExactly("Caf? menu");
    }

    @Test
    void sizesAreHexEvenWhenTheyLookDecimal() throws IOException {
        Capture capture = read(trace(dump(1, 7, allocator("cc/tile", "40000"))));

        assertThat(value(capture, 7, ALLOCATORS, "cc", SIZE)).isEqualTo(262_144);
    }

    @Test
    void eventsWithOneIdAreOneSnapshotAndSnapshotsAreInTimeOrder() throws IOException {
        String earlyWithHighId = dump(9, 7, footprint("30")).replace("9000", "500.5");
        Capture capture = read(trace(
                dump(2, 7, footprint("10")),
                earlyWithHighId,
                dump(2, 7, allocator("malloc", "8") + ",'level_of_detail':'light'")));

        assertThat(capture.snapshots())
                .extracting(Snapshot::moment)
                .containsExactly(Moment.sinceBoot(500_500), Moment.sinceBoot(2_000_000));
        assertThat(last(capture).trees(7)).containsOnlyKeys(OS, ALLOCATORS);
        assertThat(last(capture).detail()).isEqualTo(Snapshot.Detail.LIGHT);
    }

    @Test
    void totalsInSeveralEventsAreMerged() throws IOException {
        Capture capture =
                read(trace(dump(1, 7, footprint("10")), dump(1, 7, "'process_totals':{'resident_set_bytes':'0X2A'}")));

        assertThat(value(capture, 7, OS, ".", Metric.PRIVATE_FOOTPRINT)).isEqualTo(16);
        assertThat(value(capture, 7, OS, ".", Metric.RESIDENT)).isEqualTo(42);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ",'ts':null", ",'ts':'soon'"})
    void anEventWithoutATimeDoesNotMoveItsDump(String time) throws IOException {
        String untimed = dump(2, 8, footprint("10")).replace(",\"ts\":2000", time);
        Capture capture = read(trace(dump(1, 7, footprint("10")), untimed, dump(2, 7, footprint("10"))));

        assertThat(capture.snapshots())
                .extracting(Snapshot::moment)
                .containsExactly(Moment.sinceBoot(1_000_000), Moment.sinceBoot(2_000_000));
        assertThat(last(capture).pids()).containsExactly(7L, 8L);
    }

    @Test
    void idsPidsAndTimesMayBeNumbersOrStrings() throws IOException {
        Capture capture = read(trace(
                "{'ph':'v','id':5,'pid':'7','ts':'2.5','args':{'dumps':{" + footprint("10") + "}}}",
                "{'ph':'v','id':'5','pid':8.0,'ts':3e0,'args':{'dumps':{" + footprint("10") + "}}}"));

        assertThat(capture.snapshots()).extracting(Snapshot::moment).containsExactly(Moment.sinceBoot(2500));
        assertThat(last(capture).pids()).containsExactly(7L, 8L);
    }

    @Test
    void aRefusalSaysWhatIsWrongWithTheEvent() {
        assertThatThrownBy(() -> read(trace(dump(1, 7, footprint("12 MB")))))
                .hasMessage(
                        "input, byte 17: no memory dump in this trace can be read: expected a number of bytes in hex.");
    }

    @Test
    void eventsWithoutTheirArrayAreRefusedWithTheRemedy() {
        assertThatThrownBy(() -> read(dump(1, 7, footprint("10")) + "\n" + dump(2, 7, footprint("10"))))
                .hasMessageContaining("jq --slurp");
    }

    @Test
    void aProcessWithZeroTotalsIsNotAlive() throws IOException {
        Capture capture = read(trace(
                dump(1, 7, footprint("10")),
                dump(1, 8, footprint("10")),
                dump(1, 9, footprint("0")),
                dump(2, 7, footprint("10")),
                dump(2, 8, footprint("0")),
                dump(2, 9, footprint("10"))));

        assertThat(capture.snapshots()).extracting(Snapshot::pids).containsExactly(List.of(7L, 8L), List.of(7L, 9L));
        assertThat(capture.marks())
                .extracting(Mark::text)
                .containsExactly("Process 8 has ended", "Process 9 has started");
    }

    @Test
    void aDumpThatSkipsALivingProcessIsPartial() throws IOException {
        String alive = footprint("10");
        Capture capture = read(
                trace(dump(1, 7, alive), dump(1, 8, alive), dump(2, 7, alive), dump(3, 7, alive), dump(3, 8, alive)));

        assertThat(capture.snapshots()).extracting(Snapshot::isPartial).containsExactly(false, true, false);
        assertThat(capture.marks()).isEmpty();
    }

    @Test
    void withoutMapsItSaysHowToGetThem() throws IOException {
        Capture capture = read(trace(dump(1, 7, footprint("10"))));

        assertThat(value(capture, 7, OS, ".", Metric.RESIDENT)).isEqualTo(Tree.ABSENT);
        assertThat(capture.whyAbsent(Metric.PRIVATE)).get().asString().contains("protobuf");
        assertThat(messages(capture)).singleElement().asString().contains("no memory maps");
    }

    @Test
    void otherAttributesAreKeptForDisplayAndAWrittenEffectiveSizeIsIgnored() throws IOException {
        Capture capture = read(trace(dump(1, 7, """
                'allocators':{'gpu/texture':{'attrs':{
                  'effective_size':{'type':'scalar','units':'bytes','value':'1'},
                  'format':{'value':'8888','units':'','type':'string'},
                  'object_count':{'type':'scalar','units':'objects','value':'c'},
                  'size':{'value':'800','type':'scalar','units':'bytes'},
                  'virtual_size':{'type':'scalar','units':'bytes','value':'1000'},
                  'width':{'type':'scalar','units':'','value':'20'}}}}""")));
        Tree tree = last(capture).tree(7, ALLOCATORS).orElseThrow();
        int texture = tree.find(NodePath.of("gpu", "texture"));

        assertThat(tree.value(texture, EFFECTIVE_SIZE)).isEqualTo(2048);
        assertThat(tree.value(texture, Metric.COUNT)).isEqualTo(12);
        assertThat(tree.attributes(texture))
                .containsExactly(
                        new Attribute("format", "8888"),
                        new Attribute("virtual_size", "4.0 KiB"),
                        new Attribute("width", "32"));
        assertThat(tree.attributes(tree.parent(texture))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a",
                "abcde",
                "twelve_chars",
                "thirteen_char",
                "fourteen_chars",
                "fifteen_letters",
                "sixteen_letters!",
                "größe ÿ 日本語 😀"
            })
    void aNameOfAnyLengthIsReadExactly(String name) throws IOException {
        assertThat(value(read(trace(dump(1, 7, allocator(name, "8")))), 7, ALLOCATORS, name, SIZE))
                .isEqualTo(8);
    }

    @Test
    void escapesInANameAreUndone() throws IOException {
        Capture capture = read(trace(dump(1, 7, allocator("blink_objects\\/Vector\\u003Cint>", "8"))));

        assertThat(value(capture, 7, ALLOCATORS, "blink_objects/Vector<int>", SIZE))
                .isEqualTo(8);
    }

    @Test
    void onlyOwnershipEdgesCountAndAnyStringIsAGuid() throws IOException {
        String owner = dump(1, 7, allocator("owner", "8").replace("'1'", "'node-a'"));
        String owned = dump(1, 7, allocator("owned", "8").replace("'1'", "'ffffffffffffffff'"));
        String edge = dump(1, 8, "'allocators_graph':[{'source':'node-a','target':'ffffffffffffffff','type':'%s'}]");

        assertThat(value(read(trace(owner, owned, edge.formatted("ownership"))), 7, ALLOCATORS, ".", EFFECTIVE_SIZE))
                .isEqualTo(8);
        assertThat(value(read(trace(owner, owned, edge.formatted("retention"))), 7, ALLOCATORS, ".", EFFECTIVE_SIZE))
                .isEqualTo(16);
    }

    @Test
    void regionsWithoutByteCountsLeaveTheResidentTotalStanding() throws IOException {
        Capture capture = read(trace(dump(1, 7, """
                'process_totals':{'resident_set_bytes':'1000'},
                'process_mmaps':{'vm_regions':[{'sa':'1000','sz':'1000','mf':'chrome.dll'}]}""")));

        assertThat(last(capture).trees(7)).containsOnlyKeys(OS);
        assertThat(value(capture, 7, OS, ".", Metric.RESIDENT)).isEqualTo(4096);
    }

    @Test
    void eventsMayFollowMetadataOfAnySize() throws IOException {
        String metadata = "{\"metadata\":{\"log\":\"" + "x".repeat(200_000) + "\"},";
        Capture capture = read(metadata + trace(dump(1, 7, footprint("10"))).substring(1));

        assertThat(last(capture).pids()).containsExactly(7L);
    }

    @Test
    void aBareArrayIsRecognisedByAFirstEventOfAnySize() throws IOException {
        String padding = "'log':'" + "x".repeat(200_000) + "',";

        assertThat(last(read("[" + dump(1, 7, padding + footprint("10")) + "]")).pids())
                .containsExactly(7L);
    }

    @Test
    void otherEventsAreIgnoredWhateverTheirArguments() throws IOException {
        String other = "{'ph':'X','pid':'gpu','id':7,'args':{'dumps':[1],'name':{'a':1},'labels':[2]},'x':[{}]}";

        assertThat(messages(read(trace(other, dump(1, 7, allocator("malloc", "8"))))))
                .isEmpty();
    }

    @Test
    void aTraceWithoutDumpsIsRefusedWithWhatToCapture() {
        assertThatThrownBy(() -> read(trace("{'ph':'X','pid':1,'ts':5}")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("neither memory dumps nor heap samples")
                .hasMessageContaining("disabled-by-default-memory-infra");
    }

    /** The figures are those of Chromium's trace viewer. */
    @Test
    void anOldUnterminatedTraceIsWhole() throws IOException {
        Capture capture = Inputs.fixture("chromium/old-unterminated.json");

        assertThat(messages(capture)).isEmpty();
        assertThat(capture.process(20)).isEqualTo(new ProcessInfo(20, "Renderer", List.of("Example page"), false));
        assertThat(value(capture, 10, ALLOCATORS, ".", EFFECTIVE_SIZE)).isEqualTo(40_009_728);
        assertThat(value(capture, 20, ALLOCATORS, "cc/tiles/c", EFFECTIVE_SIZE)).isEqualTo(454_656);
        assertThat(value(capture, 10, OS, ".", Metric.RESIDENT)).isEqualTo(45_465_600);
        assertThat(value(capture, 20, OS, ".", Metric.RESIDENT)).isEqualTo(23_642_112);
        assertThat(value(capture, 20, View.MAPPINGS, ".so mmap", Metric.PSS)).isEqualTo(4_546_560);
    }

    @Test
    void theSampleHasTheTotalOfItsRecording() throws IOException {
        assertThat(value(Inputs.sample("chromium-tabs.json.gz"), ProcessInfo.ALL, ALLOCATORS, ".", EFFECTIVE_SIZE))
                .isEqualTo(536_167_187);
    }
}
