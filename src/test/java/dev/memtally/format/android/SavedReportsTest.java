package dev.memtally.format.android;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.format.Opener;
import dev.memtally.format.ReadOptions;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.testing.AngleLog;
import dev.memtally.testing.Figures;
import dev.memtally.testing.Inputs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reports as people paste, edit and combine them. */
class SavedReportsTest {
    private static final long KIB = 1024;
    private static final long MIB = 1024 * KIB;
    private static final String GPUMEM = "Memory snapshot for GPU 0:\nGlobal total: 8192\nProc 7 total: 4096\n";
    private static final String LOG = "--------- beginning of main\n[ 03-14 10:00:00.123  9: 9 I/Test ]\n";
    private static final String ANGLE_REPORT =
            "[ 03-14 10:00:00.124  7: 8 I/ANGLE ]\n" + AngleLog.callback("Allocate", 512, "Image", 1, 2, 512) + "\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bufinfo.txt", "gpumem-series.txt", "memdump-known-sizes.txt", "memdump-short.txt", "meminfo-app.txt",
                "meminfo-device.txt", "memreport-r1.csv", "procrank.txt", "showmap.csv", "showmap.txt"
            })
    void aPasteGivesWhatTheCleanFileDoes(String name) throws IOException {
        String text = fixture(name);

        assertSame(text, "2026-03-14 run 2, warm\n" + text + "2026-03-14 end\n130|sargo:/ # ");
        assertSame(text, eachLine(text, line -> "    " + line + "\n"));
        assertSame(text, text.replaceAll(" {2,}", "\t"));
        assertThat(Figures.of(Inputs.read(text.strip()), true)).isEqualTo(Figures.of(Inputs.read(text), true));
    }

    @Test
    void anIndentedBugReportIsRead() throws IOException {
        String text = Files.readString(Inputs.SAMPLES.resolve("android-bugreport.txt"));

        assertSame(text, eachLine(text, line -> "\t" + line));
    }

    @Test
    void memdumpsLastFigureIsKeptWithAWarningIfItIsWholePages() throws IOException {
        String start = "pid private shared_app shared_other (KB)\n1 4 4 4\n2 8 8 ";
        Capture whole = Inputs.read(start + "4356");

        assertThat(Inputs.value(whole, 2, View.OS, ".", Metric.SHARED_OTHER)).isEqualTo(4356 * KIB);
        assertThat(Inputs.messages(whole)).singleElement().asString().contains("no line end");
        assertThat(Inputs.last(Inputs.read(start + "435")).pids()).containsExactly(1L);
    }

    @Test
    void memreportsColumnsMayBeMovedAndAdded() throws IOException {
        Capture capture = Inputs.read("""
                row;shared_other;private;Process 1;note;shared_app;sum
                1;3;1,5;Total;see bug;2;6,5
                2;shared_other;private;Process 2;;shared_app;
                3;5;4;Total;;2;11
                4;;7,5;Total;;;7,5
                """);

        assertThat(Inputs.value(capture, 1, View.OS, ".", Metric.FOOTPRINT)).isEqualTo(5 * MIB / 2);
        assertThat(Inputs.value(capture, 2, View.OS, ".", Metric.SHARED_OTHER)).isEqualTo(5 * MIB);
        assertThat(Inputs.messages(capture)).isEmpty();
    }

    @Test
    void theLaterMemreportHasSharesEvenWithoutItsUnevictableColumns() throws IOException {
        Capture capture =
                Inputs.read(",Process 1,private,shared_app,shared_other,\n,Total,4,2,1,\n,Anonymous total,1,0,0,\n");

        assertThat(Inputs.value(capture, 1, View.OS, ".", Metric.FOOTPRINT)).isEqualTo(6 * MIB);
    }

    @Test
    void aShowmapSheetMayBeSortedWithItsTotalOnTop() throws IOException {
        String text = fixture("showmap.csv");
        var rows = new ArrayList<>(text.lines().toList());
        rows.add(1, rows.remove(rows.size() - 1));

        assertSame(text, String.join("\n", rows));
    }

    @Test
    void negativeFreeRamIsDamage() throws IOException {
        Capture capture = Inputs.read(fixture("meminfo-device.txt").replaceFirst("Free RAM: *", "Free RAM: -"));

        assertThat(Inputs.value(capture, ProcessInfo.ALL, View.KERNEL, ".", Metric.FREE_RAM))
                .isEqualTo(Tree.ABSENT);
        assertThat(Inputs.messages(capture)).anyMatch(message -> message.contains("damaged"));
    }

    @Test
    void aTableWithoutItsHeaderIsNotDroppedInSilence() throws IOException {
        Capture capture = Inputs.read(fixture("meminfo-app.txt").replaceAll("(?m)^ *------.*$", ""));

        assertThat(Inputs.messages(capture)).anyMatch(message -> message.contains("lacks its header"));
    }

    @Test
    void smapsMayFollowTheDevicesMeminfo() throws IOException {
        Capture capture =
                Inputs.read(fixture("meminfo-device.txt") + "1000-3000 rw-p 0 00:00 0\nRss: 8 kB\nSwap: 0 kB\n");

        assertThat(Inputs.value(capture, 0, View.MAPPINGS, ".", Metric.RESIDENT))
                .isEqualTo(8 * KIB);
    }

    @Test
    void aLogThatQuotesATableIsALog() throws IOException {
        Capture capture = Inputs.read(LOG + GPUMEM + ANGLE_REPORT);

        assertThat(Inputs.value(capture, 7, View.GPU, ".", Metric.SIZE)).isEqualTo(512);
    }

    @Test
    void aTableUnderALogIsNotDroppedInSilence() throws IOException {
        Capture capture = Inputs.read(LOG + ANGLE_REPORT + GPUMEM);

        assertThat(Inputs.messages(capture)).anyMatch(message -> message.contains("another tool's memory report"));
    }

    @Test
    void aTableUnderAShortLogWithoutReportsIsRead() throws IOException {
        assertSame(GPUMEM, LOG + GPUMEM);
    }

    @Test
    void aLogUnderATableIsNotDroppedInSilence() throws IOException {
        assertThat(Inputs.messages(Inputs.read(GPUMEM + LOG + ANGLE_REPORT)))
                .anyMatch(message -> message.contains("ANGLE's reports"));
    }

    @Test
    void twoRunsOfAPollingScriptAreNotShuffledTogether() {
        List<Source> runs = List.of(polled("a.txt", 4096, 8192), polled("b.txt", 12288, 16384));

        List<Capture> captures =
                new Opener(ReadOptions.DEFAULT, fraction -> {}).open(runs).captures();

        assertThat(captures.stream().flatMap(capture -> capture.snapshots().stream()))
                .map(snapshot -> snapshot.total(7, View.GPUMEM, Metric.SIZE).orElseThrow())
                .containsExactly(4096L, 8192L, 12288L, 16384L);
    }

    private static Source polled(String name, long firstBytes, long secondBytes) {
        String dump = "Memory snapshot for GPU 0:\nProc 7 total: ";
        String text = dump + firstBytes + "\ntime_elapsed: 0\n" + dump + secondBytes + "\ntime_elapsed: 3\n";
        return Source.of(name, text.getBytes(StandardCharsets.UTF_8));
    }

    private static void assertSame(String clean, String saved) throws IOException {
        Capture expected = Inputs.read(clean);
        Capture actual = Inputs.read(saved);
        assertThat(Figures.of(actual, true)).isEqualTo(Figures.of(expected, true));
        assertThat(Inputs.messages(actual)).hasSameSizeAs(Inputs.messages(expected));
    }

    private static String eachLine(String text, UnaryOperator<String> change) {
        return text.lines().map(change).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String fixture(String name) throws IOException {
        return Files.readString(Inputs.FIXTURES.resolve("android").resolve(name));
    }
}
