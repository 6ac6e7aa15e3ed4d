package dev.memtally.format.fuchsia;

import static dev.memtally.format.fuchsia.Captures.bare;
import static dev.memtally.format.fuchsia.Captures.example;
import static dev.memtally.model.ProcessInfo.ALL;
import static dev.memtally.testing.Inputs.last;
import static dev.memtally.testing.Inputs.messages;
import static dev.memtally.testing.Inputs.read;
import static dev.memtally.testing.Inputs.value;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Sharing.Block;
import dev.memtally.model.Sharing.Holder;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcessFiguresTest {
    @Test
    void aProcessIsChargedWithTheAncestorsOfWhatItHolds() throws InputException {
        Capture capture = read(example(5));

        assertThat(privateScaledTotal(capture, 10, ".")).containsExactly(0L, 32_768L, 65_536L);
        assertThat(privateScaledTotal(capture, 11, ".")).containsExactly(40_960L, 73_728L, 106_496L);
        assertThat(privateScaledTotal(capture, 11, "[blobs]/blob-00ff")).containsExactly(0L, 32_768L, 65_536L);
        assertThat(value(capture, 11, View.VMOS, "[blobs]", Metric.COUNT)).isEqualTo(2);
        assertThat(value(capture, 11, View.VMOS, ".", Metric.SHARED)).isEqualTo(65_536);
        assertThat(value(capture, 11, View.VMOS, ".", Metric.PSS_POPULATED)).isEqualTo(Tree.ABSENT);
        assertThat(value(capture, ALL, View.VMOS, ".", Metric.SIZE)).isEqualTo(106_496);
        assertThat(messages(capture)).isEmpty();
    }

    @Test
    void eachShareIsRoundedDownBeforeItIsAdded() throws InputException {
        Capture capture = read(bare("[1,'a',[7,8]],[2,'a',[7,8]],[3,'a',[7,8]]", "'x'", "[7,0,0,5,0],[8,0,0,5,0]"));

        assertThat(privateScaledTotal(capture, 2, "x")).containsExactly(0L, 2L, 10L);
    }

    @Test
    void populatedBytesAreSharedOutLikeCommittedOnes() throws InputException {
        Capture capture = read(bare("[1,'a',[7,8]],[2,'b',[8]]", "'x'", "[7,0,0,10,0,30],[8,0,0,100,0,200]")
                .replace("\"allocated_bytes\"", "\"allocated_bytes\",\"populated_bytes\""));

        assertThat(value(capture, 1, View.VMOS, ".", Metric.PRIVATE_POPULATED)).isEqualTo(30);
        assertThat(value(capture, 1, View.VMOS, ".", Metric.PSS_POPULATED)).isEqualTo(130);
        assertThat(value(capture, 1, View.VMOS, ".", Metric.RESIDENT_POPULATED)).isEqualTo(230);
    }

    @Test
    void cyclesAndRowsThatAreMissingOrRepeatedCountNothingTwice() throws InputException {
        Capture capture = read(bare(
                "[1,'a',[5,5,6,8,99]],[1,'again',[5]],[2,'empty',[]]",
                "'x'",
                "[5,0,5,1,0],[5,0,0,9000,0],[6,0,7,10,0],[7,0,6,100,0],[8,0,98,1000,0]"));

        assertThat(privateScaledTotal(capture, 1, ".")).containsOnly(1111L);
        assertThat(privateScaledTotal(capture, 2, ".")).containsOnly(0L);
        assertThat(messages(capture)).hasSize(3).anyMatch(message -> message.contains("koid 99"));
    }

    @Test
    void aChainOfAHundredThousandClonesIsCountedOnce() throws InputException {
        int length = 100_000;
        String held = list(length, vmo -> Integer.toString(vmo));
        String chain = list(length, vmo -> "[" + vmo + ",0," + (vmo - 1) + ",2,0]");

        Capture capture = read(bare("[1,'all',[" + held + "]],[2,'tip',[" + length + "]]", "'x'", chain));

        assertThat(privateScaledTotal(capture, 2, ".")).containsExactly(0L, 100_000L, 200_000L);
    }

    @Test
    void moreChargesThanTheLimitAreRefused() {
        String processes = list(4500, koid -> "[" + koid + ",'p',[4500]]");
        String chain = list(4500, vmo -> "[" + vmo + ",0," + (vmo - 1) + ",2,0]");

        assertThatThrownBy(() -> read(bare(processes, "'x'", chain))).hasMessageContaining("limit of 20,000,000 VMOs");
    }

    @Test
    void aSharedVmoIsOneBlockWithEachHoldersShare() throws InputException {
        NodePath blob = NodePath.of("[blobs]", "blob-00ff");

        assertThat(last(read(example(5))).sharing().blocks())
                .containsExactly(new Block(
                        "blob-00ff",
                        65_536,
                        List.of(
                                new Holder(new NodeRef(10, View.VMOS, blob), 32_768),
                                new Holder(new NodeRef(11, View.VMOS, blob), 32_768))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            relro:ld.so.1-internal-heap | [process-bootstrap]
            stack: msg of 0x1000        | [process-bootstrap]
            blob-09af                   | [blobs]
            blob-09AF                   | blob-09AF
            blob-                       | blob-
            inactive-blob-1             | [inactive blobs]
            thrd_t:0x1/TLS=0x2          | [stacks]
            x pthread_create:0x1        | [stacks]
            data:libz.so                | [data]
            data31:z                    | [data]
            datagram:1                  | datagram:1
            bss0:z                      | [bss]
            relro:libz.so               | [relro]
            '  '                        | [unnamed]
            ' scudo:x '                 | [scudo]
            ' other '                   | ' other '
            ext4!libz.so                | [bootfs-libraries]
            stack_and_tls:4             | [bionic-stack]
            ext4!a.apk                  | [ext4]
            dalvik-zygote               | [dalvik]
            bootfs                      | [bootfs]
            bootfs2                     | bootfs2
            restricted_state_vmo:40     | [restricted_state_vmo]
            """)
    void aNameGoesToTheFirstGroupThatFits(String name, String group) {
        assertThat(VmoNames.groupOf(name)).isEqualTo(group);
    }

    @Property(tries = 50, seed = "1")
    void scaledBytesAddUpToTheVmosWhenAllAreHeld(@ForAll long seed) throws InputException {
        var random = new Random(seed);
        // 60 divides by any number of sharers up to 5, so nothing is lost to rounding.
        String vmos = list(20, vmo -> "[" + vmo + ",0," + random.nextInt(25) + "," + 60 * random.nextInt(9) + ",0]");
        String processes = list(5, pid -> "[" + pid + ",'p',[" + list(4, n -> "" + (4 * (pid - 1) + n)) + "]]");

        Capture capture = read(bare(processes, "'x'", vmos));

        long scaled = last(capture).pids().stream()
                .mapToLong(pid -> value(capture, pid, View.VMOS, ".", Metric.PSS))
                .sum();
        assertThat(scaled).isEqualTo(value(capture, ALL, View.VMOS, ".", Metric.SIZE));
    }

    private static String list(int count, IntFunction<String> item) {
        return IntStream.rangeClosed(1, count).mapToObj(item).collect(joining(","));
    }

    private static List<Long> privateScaledTotal(Capture capture, long koid, String path) {
        return Stream.of(Metric.PRIVATE, Metric.PSS, Metric.RESIDENT)
                .map(metric -> value(capture, koid, View.VMOS, path, metric))
                .toList();
    }
}
