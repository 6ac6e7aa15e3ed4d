package dev.memtally.format.chromium.heap;

import static dev.memtally.testing.Inputs.last;
import static dev.memtally.testing.Inputs.messages;
import static dev.memtally.testing.Inputs.value;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Limits;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonHeapsTest {
    private static final String MAPS = """
            {'nodes':[{'id':9,'parent':1,'name_sid':11},{'id':1,'name_sid':10},{'id':5,'parent':1,'name_sid':11}],
             'types':[{'id':0,'name_sid':12},{'id':1,'name_sid':13}],
             'strings':[{'id':10,'string':'main'},{'id':11,'string':'pc:7f12'},{'id':12,'string':'[unknown]'},
                        {'id':13,'string':'const char *Name() [T = Box]'}]}""";
    private static final String HEAP = "{'allocators':{'idle':{},'malloc':{'nodes':[9,5,1,-1],'types':[0,1,1,0],"
            + "'counts':[3,1,1,1],'sizes':[96,4294967296.0,20,7]}},'maps':" + MAPS + "}";
    private static final String TOTALS = "'process_totals':{'resident_set_bytes':'1000'},";

    @ParameterizedTest
    @ValueSource(strings = {"HEAP", "{'level_of_detail':'detailed','heaps_v2':HEAP}"})
    void rowsAddUpAlongTheirStacksAndByType(String document) throws InputException {
        Capture capture = read(document.replace("HEAP", HEAP));

        assertThat(size(capture, 0, "malloc/main/pc:7f12")).isEqualTo(4_294_967_392L);
        assertThat(size(capture, 0, "malloc/main")).isEqualTo(4_294_967_412L);
        assertThat(size(capture, 0, "malloc")).isEqualTo(4_294_967_419L);
        assertThat(value(capture, 0, View.HEAP, ".", Metric.COUNT)).isEqualTo(6);
        assertThat(value(capture, 0, View.HEAP_TYPES, "malloc/Box", Metric.SIZE))
                .isEqualTo(4_294_967_316L);
        assertThat(last(capture).moment().isKnown()).isFalse();
    }

    @Test
    void heapsAppendedToOneFileAreASeries() throws InputException {
        Capture capture = read(heap("1", "2", MAPS) + "\n" + heap("1", "3", "{}") + "\n$ ");

        assertThat(capture.snapshots()).hasSize(2);
        assertThat(size(capture, 0, "malloc/main")).isEqualTo(3);
    }

    @Test
    void mapsAreKeptForEachProcessAndAppliedInTimeOrder() throws InputException {
        Capture capture = trace(
                dump(7, 2, 20, TOTALS + "'heaps_v2':" + heap("5", "8", "{'strings':[{'id':10,'string':'renamed'}]}")),
                dump(8, 2, 21, TOTALS + "'heaps_v2':" + heap("5", "4", "{}")),
                dump(7, 1, 10, TOTALS + "'heaps_v2':" + heap("5", "2", MAPS)));

        assertThat(size(capture, 7, "malloc/renamed/pc:7f12")).isEqualTo(8);
        assertThat(stacks(capture, 0, 7).find(NodePath.of("malloc", "main"))).isNotEqualTo(Tree.NONE);
        assertThat(stacks(capture, 1, 8).size()).isEqualTo(2);
    }

    @Test
    void aSideEventJoinsTheNearestDumpWhateverItsId() throws InputException {
        Capture capture = trace(
                dump(7, 1, 1000, TOTALS + "'level_of_detail':'light'"),
                dump(7, 2, 2000, TOTALS + "'level_of_detail':'light'"),
                dump(7, 1, 1950, "'allocators':{'malloc':{'attrs':{}}},'heaps_v2':" + heap("1", "64", MAPS)));

        assertThat(capture.snapshots()).hasSize(2);
        assertThat(size(capture, 7, "malloc/main")).isEqualTo(64);
        assertThat(capture.views()).doesNotContain(View.ALLOCATORS);
    }

    @Test
    void anAddressIsShownFromTheStartOfItsModuleButKeepsItsName() throws InputException {
        String regions = "'process_mmaps':{'vm_regions':[{'sa':'7f00','sz':'100','mf':'/lib/libz.so'},"
                + "{'sa':'7e00','sz':'100','mf':'/lib/libz.so'},{'sa':'100','sz':'100','mf':'/bin/app'}]},";
        Tree tree = stacks(trace(dump(7, 1, 10, regions + "'heaps_v2':" + HEAP)), 0, 7);

        assertThat(tree.label(tree.find(NodePath.of("malloc", "main", "pc:7f12"))))
                .isEqualTo("libz.so+0x112");
        assertThat(tree.labels().apply("pc:8000")).isEqualTo("pc:8000");
    }

    @Test
    void aVeryDeepStackIsCutAndKeepsItsBytes() throws InputException {
        String chain = list(100_000, id -> "{'id':" + id + ",'parent':" + (id - 1) + ",'name_sid':1}");

        Capture capture = read(heap("100000", "64", "{'nodes':[" + chain + "],'strings':[{'id':1,'string':'f'}]}"));

        Tree tree = stacks(capture, 0, 0);
        assertThat(tree.size()).isEqualTo(Limits.MAX_TREE_DEPTH);
        assertThat(tree.value(tree.size() - 1, Metric.SIZE)).isEqualTo(64);
        assertThat(messages(capture)).singleElement().asString().contains("deeper than 1,998 frames");
    }

    @Property(tries = 50, seed = "1")
    void noByteIsLostOrDoubledWhateverTheParentsAre(@ForAll long seed) throws InputException {
        var random = new Random(seed);
        String frames = list(12, id -> "{'id':" + id + ",'parent':" + random.nextInt(15) + ",'name_sid':0}");

        Capture capture = read(heap(list(14, id -> "" + id), list(14, id -> "10"), "{'nodes':[" + frames + "]}"));

        assertThat(size(capture, 0, ".")).isEqualTo(140);
    }

    @Test
    void aFrameThatIsItsOwnCallerIsReported() throws InputException {
        Capture capture = read(heap("1", "5", "{'nodes':[{'id':1,'parent':1,'name_sid':0}]}"));

        assertThat(messages(capture)).singleElement().asString().contains("its own caller");
    }

    @Test
    void impossibleRowsAreRefusedWithTheirPlace() {
        assertThatThrownBy(() -> read(heap("1,2", "5", MAPS))).hasMessageContainingAll("line 1", "differ in length");
        assertThatThrownBy(() -> read(heap("1", "-5", MAPS))).hasMessageContainingAll("line 1", "negative");
    }

    @Test
    void legacyEntriesIncludeTheirCalleesAndAreNeverAddedUp() throws InputException {
        Capture capture = legacy("{'bt':'','size':'100','count':'a'},{'bt':'2','size':'40','count':'2'},"
                + "{'bt':'2','size':'40'},{'bt':'2','type':'1','size':'20'},{'bt':'','type':'1','size':'30'}");

        assertThat(size(capture, 7, ".")).isEqualTo(0x100);
        assertThat(size(capture, 7, "malloc/Main")).isEqualTo(0x40);
        assertThat(size(capture, 7, "malloc/Main/Paint")).isEqualTo(0x40);
        assertThat(value(capture, 7, View.HEAP, "malloc", Metric.COUNT)).isEqualTo(10);
        assertThat(value(capture, 7, View.HEAP_TYPES, "malloc", Metric.SIZE)).isEqualTo(0x100);
        assertThat(value(capture, 7, View.HEAP_TYPES, "malloc/Box", Metric.SIZE))
                .isEqualTo(0x30);
    }

    @Test
    void theOldestEntriesAreATotalAndOwnSizes() throws InputException {
        Capture capture = legacy("{'size':'100'},{'bt':'1','size':'10'},{'bt':'2','size':'40'}");

        assertThat(size(capture, 7, "malloc")).isEqualTo(0x100);
        assertThat(size(capture, 7, "malloc/Main")).isEqualTo(0x50);
        assertThat(stacks(capture, 0, 7).has(Metric.COUNT)).isFalse();
        assertThat(capture.views()).containsExactly(View.HEAP);
    }

    private static Capture legacy(String entries) throws InputException {
        return trace(
                dump(7, 1, 10, "'heaps':{'malloc':{'entries':[" + entries + "]}}"),
                "{'ph':'M','pid':7,'name':'stackFrames','args':{'stackFrames':"
                        + "{'1':{'name':'Main'},'2':{'name':'Paint','parent':1}}}}",
                "{'ph':'M','pid':7,'name':'typeNames','args':{'typeNames':{'1':'Name() [with T = Box]'}}}");
    }

    private static String heap(String nodes, String sizes, String maps) {
        return "{'allocators':{'malloc':{'nodes':[" + nodes + "],'sizes':[" + sizes + "]}},'maps':" + maps + "}";
    }

    private static String dump(int pid, int id, int micros, String members) {
        return "{'ph':'v','pid':" + pid + ",'id':'0x" + id + "','ts':" + micros + ",'args':{'dumps':{" + members
                + "}}}";
    }

    private static Capture trace(String... events) throws InputException {
        return read("{'traceEvents':[" + String.join(",\n", events) + "]}");
    }

    private static Capture read(String singleQuoted) throws InputException {
        return Inputs.read(singleQuoted.replace('\'', '"'));
    }

    private static String list(int count, IntFunction<String> item) {
        return IntStream.rangeClosed(1, count).mapToObj(item).collect(joining(","));
    }

    private static Tree stacks(Capture capture, int snapshot, long pid) {
        return capture.snapshots().get(snapshot).tree(pid, View.HEAP).orElseThrow();
    }

    private static long size(Capture capture, long pid, String path) {
        return value(capture, pid, View.HEAP, path, Metric.SIZE);
    }
}
