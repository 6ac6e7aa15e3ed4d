package dev.memtally.format.join;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.analysis.Attribution;
import dev.memtally.format.InputException;
import dev.memtally.format.Opener;
import dev.memtally.format.ReadOptions;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Timeline;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JoinerTest {
    private static final Source LOG =
            file("logcat.txt", allocation("10:00:01", 1) + allocation("10:00:11", 2) + allocation("10:00:21", 3));

    @Test
    void filesFromOneDeviceJoinByPidAndTime() throws InputException {
        Capture capture = only(
                gpumem("gpu_20260314_100015.txt", 40, 2500),
                smaps("smaps_20260314_100014_40.txt", 8),
                LOG,
                gpumem("gpu_20260314_100005.txt", 40, 2000),
                smaps("smaps_20260314_100004_40.txt", 4));

        assertThat(totals(capture.snapshots(), View.OS, Metric.RESIDENT)).containsExactly(4096L, 8192L, 8192L);
        assertThat(totals(capture.snapshots(), View.GPU, Metric.SIZE)).containsExactly(1000L, 2000L, 3000L);
        assertThat(Attribution.of(capture, capture.snapshots().get(1), 40).describe(80))
                .startsWith("80.0% of 2.4 KiB in the driver");
    }

    @Test
    void theTimelineStepsThroughEventsAndPollsInTimeOrder() throws InputException {
        Timeline timeline =
                only(LOG, gpumem("gpu_20260314_100005.txt", 40, 2000)).timeline();
        List<Snapshot> steps =
                IntStream.range(0, timeline.size()).mapToObj(timeline::snapshot).toList();

        assertThat(timeline.isTimed()).isTrue();
        assertThat(totals(steps, View.GPU, Metric.SIZE)).containsExactly(1000L, 1000L, 2000L, 3000L, 3000L);
        assertThat(totals(steps, View.GPUMEM, Metric.SIZE)).containsExactly(-1L, 2000L, 2000L, 2000L, 2000L);
    }

    @Test
    void withoutAClockInCommonTheLogsEndIsUsedAndThatIsSaid() throws InputException {
        Capture capture = only(LOG, gpumem("gpu.txt", 40, 4000));

        assertThat(totals(capture.snapshots(), View.GPU, Metric.SIZE)).containsExactly(3000L);
        assertThat(Inputs.messages(capture)).anyMatch(message -> message.contains("no clock in common"));
    }

    @Test
    void filesWithNoProcessInCommonStaySideBySide() throws InputException {
        assertThat(open(LOG, gpumem("gpu.txt", 41, 1), Source.of(Inputs.SAMPLES.resolve("cobalt-4k.json"))))
                .hasSize(3);
    }

    @Test
    void aRestartedAppStaysInItsSeries() throws InputException {
        Capture capture = only(smaps("smaps_20260314_100200_41.txt", 4), smaps("smaps_20260314_100000_40.txt", 8));

        assertThat(capture.snapshots()).extracting(Snapshot::pids).containsExactly(List.of(40L), List.of(41L));
    }

    @Test
    void processesReadInOneGoShareASnapshot() throws InputException {
        Capture capture = only(smaps("smaps_20260314_100000_40.txt", 4), smaps("smaps_20260314_100000_41.txt", 8));

        assertThat(capture.snapshots()).extracting(Snapshot::pids).containsExactly(List.of(40L, 41L));
    }

    @Test
    void processesWithoutTimesShareASnapshotAndThatIsSaid() throws InputException {
        Capture capture = only(meminfo("a.txt", 4000, "game"), meminfo("b.txt", 5000, "maps"));

        assertThat(capture.snapshots()).extracting(Snapshot::pids).containsExactly(List.of(4000L, 5000L));
        assertThat(Inputs.messages(capture)).anyMatch(message -> message.contains("one device at one moment"));
    }

    @Test
    void aFileWithoutATimeOrAPidIsNotAddedToAnotherProcess() throws InputException {
        assertThat(only(smaps("smaps_20260314_100000_40.txt", 4), smaps("other.txt", 8))
                        .snapshots())
                .hasSize(2);
    }

    @Test
    void theProcessListsOfTwoDevicesAreNeverAdded() throws InputException {
        assertThat(only(procrank("a.txt", "4000 game", "4001 maps"), procrank("b.txt", "5000 mail", "5001 news"))
                        .snapshots())
                .hasSize(2);
    }

    @Test
    void aPidThatTwoDevicesShareByChanceDoesNotJoinThem() throws InputException {
        Source list = procrank("procrank.txt", "1 init", "4000 game", "4001 maps");
        String elsewhere = "Memory snapshot for GPU 0:\nProc 1 total: 5\nProc 7000 total: 5\nProc 7001 total: 5\n";

        assertThat(open(list, file("gpu.txt", elsewhere))).hasSize(2);
        assertThat(open(list, meminfo("meminfo.txt", 4000, "mail"))).hasSize(2);
        assertThat(open(list, meminfo("meminfo.txt", 4000, "game"), gpumem("gpu.txt", 4001, 5)))
                .singleElement()
                .satisfies(capture -> assertThat(capture.snapshots()).hasSize(1));
    }

    @Test
    void withoutAClockEachReadingGoesWithTheOneThatHasItsProcess() throws InputException {
        Capture capture = only(
                procrank("a.txt", "4000 game", "4001 maps"),
                procrank("b.txt", "5000 mail", "5001 news"),
                gpumem("gpu.txt", 4000, 5));

        assertThat(capture.snapshots())
                .extracting(Snapshot::pids)
                .containsExactly(List.of(4000L, 4001L), List.of(5000L, 5001L));
    }

    private static Source meminfo(String name, int pid, String process) {
        return file(name, """
                ** MEMINFO in pid %d [%s] **
                                   Pss  Private  Private  SwapPss
                                 Total    Dirty    Clean    Dirty
                                ------   ------   ------   ------
                  Native Heap      100      100        0        0
                        TOTAL      100      100        0        0
                """.formatted(pid, process));
    }

    /** Each process as {@code 4000 game}. */
    private static Source procrank(String name, String... processes) {
        return file(
                name,
                Stream.of(processes)
                        .map(process -> process.replace(" ", "  900K  300K  200K  100K  ") + "\n")
                        .collect(Collectors.joining("", "  PID       Vss      Rss      Pss      Uss  cmdline\n", "")));
    }

    private static String allocation(String time, int id) {
        return "03-14 " + time
                + ".000    40    41 I ANGLE   : INFO:  Allocate: size=      1000; type=Image          ; heapIdx=0; id="
                + id + "; handle=a" + id + ": Total=      " + id * 1000 + "\n";
    }

    private static Source gpumem(String name, int pid, int bytes) {
        return file(name, "Memory snapshot for GPU 0:\nGlobal total: 9000\nProc " + pid + " total: " + bytes + "\n");
    }

    private static Source smaps(String name, int kib) {
        return file(
                name,
                "1000-9000 rw-p 00000000 00:00 0  [heap]\nSize: 32 kB\nRss: " + kib + " kB\nPss: " + kib + " kB\n");
    }

    private static Source file(String name, String text) {
        return Source.of(name, text.getBytes(UTF_8));
    }

    private static List<Capture> open(Source... sources) throws InputException {
        return new Opener(ReadOptions.DEFAULT, fraction -> {})
                .open(List.of(sources))
                .all();
    }

    private static Capture only(Source... sources) throws InputException {
        List<Capture> captures = open(sources);
        assertThat(captures).hasSize(1);
        return captures.get(0);
    }

    private static List<Long> totals(List<Snapshot> snapshots, View view, Metric metric) {
        return snapshots.stream()
                .map(snapshot -> snapshot.total(40, view, metric).orElse(-1))
                .toList();
    }
}
