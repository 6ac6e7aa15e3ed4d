package dev.memtally.format.android;

import static dev.memtally.testing.Inputs.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.View;
import dev.memtally.testing.Figures;
import dev.memtally.testing.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProcessTablesTest {
    @ParameterizedTest
    @ValueSource(strings = {"txt", "csv", "json"})
    void everyFormOfShowmapGivesTheSameTree(String form) throws IOException {
        Capture capture = Inputs.fixture("android/showmap." + form);
        assertThat(value(capture, 0, View.OS, ".", Metric.PRIVATE)).isEqualTo(34_000 * 1024);
        assertThat(value(capture, 0, View.MAPPINGS, ".so mmap", Metric.RESIDENT))
                .isEqualTo(1104 * 1024);
        assertThat(value(capture, 0, View.MAPPINGS, ".", Metric.UNNAMED_RESIDENT))
                .isEqualTo(1 << 20);
        assertThat(capture.diagnostics()).isEmpty();
    }

    @Test
    void meminfoInAnotherLetterCaseGivesTheSameFigures() throws IOException {
        String text = Files.readString(Inputs.FIXTURES.resolve("android/meminfo-app.txt"));
        List<String> figures = Figures.of(Inputs.read(text), true);

        assertThat(Figures.of(Inputs.read(text.toUpperCase(Locale.ROOT)), true)).isEqualTo(figures);
        assertThat(Figures.of(Inputs.read(text.toLowerCase(Locale.ROOT)), true)).isEqualTo(figures);
    }

    @Test
    void showmapTakesTheProcessFromTotalAndTheClassesFromTheRows() throws IOException {
        Capture capture = Inputs.read("""
                >>> com.example (77) <<<
                addr addr size RSS PSS clean dirty clean dirty flags object
                1000 3000    8   8   8     0     0     0     8   rwx [anon]
                addr addr size RSS PSS clean dirty clean dirty flags object
                            20  12  10     4     0     0     8       TOTAL
                """);
        assertThat(value(capture, 77, View.OS, ".", Metric.RESIDENT)).isEqualTo(12 * 1024);
        assertThat(value(capture, 77, View.MAPPINGS, "Unknown/JIT", Metric.RESIDENT))
                .isEqualTo(8 * 1024);
    }

    @Test
    void procrankFindsItsColumnsInTheHeader() throws IOException {
        Capture capture = Inputs.fixture("android/procrank.txt");
        assertThat(value(capture, 114, View.OS, ".", Metric.VIRTUAL_SIZE)).isEqualTo(1_518_286_816L * 1024);
        assertThat(value(capture, 114, View.OS, ".", Metric.PRIVATE)).isEqualTo(164_164 * 1024);
        assertThat(capture.process(114).labels()).containsExactly("renderer");
    }

    @Test
    void aWorkingSetIsNotTakenForResidentMemory() {
        assertThatThrownBy(() -> Inputs.read("PID WRss WPss WUss cmdline\n1 8K 4K 4K init\n"))
                .hasMessageContaining("without -w");
    }

    @Test
    void meminfoKeepsGraphicsAndSwapOutOfTheKernelsFigures() throws IOException {
        Capture capture = Inputs.fixture("android/meminfo-app.txt");
        assertThat(value(capture, 2601, View.OS, ".", Metric.PSS)).isEqualTo(150_000 * 1024);
        assertThat(value(capture, 2601, View.OS, ".", Metric.TOTAL_PSS)).isEqualTo((150_000 + 68_000 + 200) * 1024);
        assertThat(value(capture, 2601, View.GRAPHICS, ".", Metric.SIZE)).isEqualTo(68_000 * 1024);
        assertThat(value(capture, 2601, View.MAPPINGS, "Dalvik Heap/.LOS", Metric.PSS))
                .isEqualTo(3000 * 1024);
        assertThat(value(capture, 2601, View.MAPPINGS, ".", Metric.UNNAMED_RESIDENT))
                .isEqualTo(37_500 * 1024);
    }

    @Test
    void meminfoReadsTheDevicesLists() throws IOException {
        Capture capture = Inputs.fixture("android/meminfo-device.txt");
        assertThat(value(capture, 2601, View.OS, ".", Metric.TOTAL_RSS)).isEqualTo(636_852 * 1024);
        assertThat(value(capture, ProcessInfo.ALL, View.KERNEL, ".", Metric.LOST_RAM))
                .isEqualTo(-59_756 * 1024);
        assertThat(value(capture, ProcessInfo.ALL, View.DMABUF, ".", Metric.SIZE))
                .isEqualTo(107_104 * 1024);
    }

    @Test
    void repeatedDumpsAreOrderedByUptimeEvenInTheTransposedLayout() throws IOException {
        String dump = """
                Applications Memory Usage (kB):
                Uptime: %d Realtime: 1
                ** MEMINFO in pid 5 [old] **
                                native dalvik other total
                         (Pss):     %d     20    30    99
                (shared dirty):      1      2     3     6
                  (priv dirty):      1      2     3     6
                """;
        Capture capture = Inputs.read(String.format(Locale.ROOT, dump + dump, 2000, 49, 1000, 10));
        assertThat(capture.snapshots()).hasSize(2);
        assertThat(value(capture, 5, View.MAPPINGS, "Native Heap", Metric.PSS)).isEqualTo(49 * 1024);
    }

    @Test
    void aScriptsToolsInOneFileAreAllRead() throws IOException {
        String round = Files.readString(Inputs.FIXTURES.resolve("android/meminfo-app.txt"))
                + "Memory snapshot for GPU 0:\nGlobal total: 8192\nProc 2601 total: 4096\n";
        Capture capture = Inputs.read(round + round);
        assertThat(capture.snapshots()).hasSize(2);
        assertThat(Inputs.last(capture).trees(2601)).containsKeys(View.MAPPINGS, View.GPUMEM);
    }

    @Test
    void aBugReportTakesEachProcessFromItsRichestSection() throws IOException {
        Capture capture = Inputs.sample("android-bugreport.txt");
        assertThat(capture.snapshots()).hasSize(1);
        assertThat(value(capture, 601, View.OS, ".", Metric.SHARED)).isEqualTo(1 << 20);
        assertThat(value(capture, 601, View.OS, ".", Metric.TOTAL_PSS)).isEqualTo(58_300 * 1024);
        assertThat(value(capture, 2601, View.OS, ".", Metric.PSS)).isEqualTo(150_000 * 1024);
        assertThat(value(capture, 1433, View.OS, ".", Metric.PSS)).isEqualTo(96_000 * 1024);
        assertThat(value(capture, 1433, View.OS, ".", Metric.TOTAL_PSS)).isEqualTo(96_400 * 1024);
    }

    @ParameterizedTest
    @CsvSource({"SYSTEM LOG, true", "LAST LOGCAT, false"})
    void aBugReportsLogIsThatOfThisBoot(String section, boolean isRead) throws IOException {
        Capture capture = Inputs.read(Files.readString(Inputs.SAMPLES.resolve("android-bugreport.txt"))
                + "------ " + section + " (logcat) ------\n"
                + Files.readString(Inputs.SAMPLES.resolve("angle-leak.log")));
        assertThat(capture.views().contains(View.GPU)).isEqualTo(isRead);
        assertThat(capture.views()).contains(View.MAPPINGS);
    }
}
