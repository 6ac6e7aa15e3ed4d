package dev.memtally.format.android;

import static dev.memtally.testing.Inputs.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.format.android.smaps.PidInName;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmapsTest {
    private static final String HEAP = """
            1000-5000 rw-p 00000000 00:00 0    [heap]
            Rss: 12 kB
            Pss: 10 kB
            Pss_Dirty: 99 kB
            Shared_Clean: 4 kB
            Shared_Dirty: 0 kB
            Private_Clean: 0 kB
            Private_Dirty: 8 kB
            Swap: 0 kB
            """;
    private static final String HIGH = HEAP.replace("1000-5000", "ffffffffff600000-ffffffffff604000");

    @Test
    void titlesGivePidsAndOnlyWhatAddsUpIsSummed() throws IOException {
        Capture capture = Inputs.read("==> /proc/7/smaps <==\n" + HEAP + "\n==> /proc/9/smaps <==\n" + HEAP + HIGH);
        assertThat(value(capture, 9, View.OS, ".", Metric.SHARED)).isEqualTo(8 * 1024);
        assertThat(value(capture, ProcessInfo.ALL, View.OS, ".", Metric.PSS)).isEqualTo(30 * 1024);
        assertThat(value(capture, ProcessInfo.ALL, View.OS, ".", Metric.RESIDENT))
                .isEqualTo(Tree.ABSENT);
        assertThat(capture.diagnostics()).isEmpty();
    }

    @Test
    void withoutTitlesAFallingAddressStartsAProcess() throws IOException {
        assertThat(Inputs.last(Inputs.read(HEAP + HIGH + HEAP)).pids()).containsExactly(0L, 1L);
    }

    @Test
    void aRollupHasTotalsAndSaysHowToGetMappings() throws IOException {
        Capture capture = Inputs.read(HEAP.replace("[heap]", "[rollup]"));
        assertThat(capture.views()).containsExactly(View.OS);
        assertThat(capture.whyAbsent(Metric.UNNAMED_RESIDENT).orElseThrow()).contains("/proc/PID/smaps");
    }

    @Test
    void aCutMappingIsLeftOutAndReported() throws IOException {
        Capture capture = Inputs.read(HEAP + HIGH.substring(0, HIGH.indexOf("2 kB")));
        assertThat(value(capture, 0, View.OS, ".", Metric.RESIDENT)).isEqualTo(12 * 1024);
        assertThat(Inputs.last(capture).isPartial()).isTrue();
    }

    @Test
    void mapsIsRefusedWithWhatToCaptureInstead() {
        assertThatThrownBy(() -> Inputs.read("1000-2000 r--p 0 00:00 0 /a\n2000-3000 r--p 0 00:00 0 /b\n"))
                .hasMessageContaining("capture /proc/PID/smaps");
    }

    @ParameterizedTest
    @CsvSource({
        "smaps_20270102_132630_114.txt, 114",
        "smaps_20270102_132630.250_7.txt.gz, 7",
        "/proc/12/smaps, 12",
        "4321.smaps, 4321",
        "smaps_20270102_132630.txt, 0",
        "smaps_2.txt, 0"
    })
    void theNameGivesThePid(String name, long pid) {
        assertThat(PidInName.of(name).orElse(0)).isEqualTo(pid);
    }

    @Test
    void aFolderIsASeriesOfOneNamedProcess() throws IOException {
        Capture capture = Inputs.sample("smaps-series");
        assertThat(capture.snapshots()).hasSize(6);
        assertThat(capture.processes()).containsExactly(ProcessInfo.named(2140, "player"));
        assertThat(value(capture, 2140, View.MAPPINGS, "Unknown/PartitionAlloc", Metric.RESIDENT))
                .isEqualTo((40L + 5 * 3) << 20);
    }
}
