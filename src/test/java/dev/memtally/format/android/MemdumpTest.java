package dev.memtally.format.android;

import static dev.memtally.testing.Inputs.value;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemdumpTest {
    private static final String REPORT = """
            ,Process 1,private,shared_app,shared_other,
            ,Total,10.5,4.0,2.0,
            ,Read-only,1.0,0.0,2.0,
            ,Executable,2.0,4.0,0.0,
            ,Dalvik,3.125,0.0,0.0,
            ,Process 2,private,shared_app,shared_other,
            ,Total,1.0,4.0,0.0,
            ,Read-only,0,0,0,
            ,Executable,0.0,4.0,0.0,
            ,Dalvik,0,0,0,
            ,Total,15.5,
            ,Read-only,1.0,
            ,Executable,6.0,
            ,Dalvik,3.125,
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "private=8192 shared_app=4096 shared_other=0 /a b.so",
                "private_unevictable=1 private=8192 shared_app=[4096] shared_other_unevictable=0 shared_other=0 /a b.so",
                "f0 private_unevictable=1 private=8192 shared_app=[4096] shared_other_unevictable=0 shared_other=0 \"/a\".so\" [Bw==]",
                "f0 private_unevictable=1 private=8192 shared_app=[4096:7] shared_other_unevictable=0 shared_other=0 \"/a.so\" []"
            })
    void everyLayoutCountsASharedPageOnce(String figures) throws IOException {
        String mapping = "4000-9000 r-xp " + figures + "\r\r\n";
        Capture capture = Inputs.read("[ PID=1]\n" + mapping + "[ PID=2]\n" + mapping);
        assertThat(value(capture, ProcessInfo.ALL, View.OS, ".", Metric.FOOTPRINT))
                .isEqualTo(2 * 8192 + 4096);
        assertThat(value(capture, 2, View.MAPPINGS, ".so mmap", Metric.SHARED_APP))
                .isEqualTo(4096);
        assertThat(value(capture, 2, View.CATEGORIES, "File executable", Metric.SHARED_APP_SHARE))
                .isEqualTo(2048);
    }

    @Test
    void theOldestLayoutHasNoShareAmongThreeAndWrapsAtTwoGibibytes() throws IOException {
        String mapping = "]\n4000-9000 rw-p private=-2147483648 shared_app=4096 shared_other=0\n";
        Capture capture = Inputs.read("[ PID=1" + mapping + "[ PID=2" + mapping + "[ PID=3" + mapping);
        assertThat(value(capture, 1, View.OS, ".", Metric.PRIVATE)).isEqualTo(1L << 31);
        assertThat(value(capture, 1, View.OS, ".", Metric.FOOTPRINT)).isEqualTo(Tree.ABSENT);
    }

    @Property(tries = 40, seed = "7")
    void aPageThatAllOfAnAppMapsCountsOnce(
            @ForAll @IntRange(min = 2, max = 12) int processes, @ForAll @IntRange(min = 1, max = 9999) int pages)
            throws IOException {
        var text = new StringBuilder();
        for (int pid = 1; pid <= processes; pid++) {
            text.append("[ PID=" + pid + "]\n0-9000 rw-s private=0 shared_app=[" + "0,".repeat(processes - 2))
                    .append(pages * 4096 + "] shared_other=0 /x\n");
        }
        assertThat(value(Inputs.read(text.toString()), ProcessInfo.ALL, View.OS, ".", Metric.FOOTPRINT))
                .isEqualTo(pages * 4096L);
    }

    @Test
    void theShortFormGivesTheShare() throws IOException {
        Capture capture = Inputs.fixture("android/memdump-short.txt");
        assertThat(value(capture, 43, View.OS, ".", Metric.FOOTPRINT)).isEqualTo((96_844 + 26_640) * 1024);
        assertThat(value(capture, 43, View.OS, ".", Metric.SHARED_APP)).isEqualTo(Tree.ABSENT);
    }

    @Test
    void memreportIsPartitionedHoweverASpreadsheetSavedIt() throws IOException {
        for (String saved : List.of(
                REPORT,
                REPORT.replace("shared_app", "Shared App"),
                REPORT.replace(',', ';').replace('.', ','),
                REPORT.replaceAll("(\\d+)\\.(\\d+)", "\"$1,$2\""),
                REPORT.replace(",\n", ",,,\r\n,,,,\r\n").replace(',', '\t'),
                REPORT.replaceAll("(?m)^,|,$", "").toUpperCase(Locale.ROOT))) {
            Capture capture = Inputs.read(saved);
            assertThat(value(capture, 1, View.MAPPINGS, "Read-write/Other", Metric.PRIVATE))
                    .isEqualTo((10_752 - 1024 - 2048 - 3200) * 1024);
            assertThat(value(capture, 1, View.OS, ".", Metric.FOOTPRINT)).isEqualTo(12_800 * 1024);
            assertThat(value(capture, ProcessInfo.ALL, View.OS, ".", Metric.FOOTPRINT))
                    .isEqualTo(15_872 * 1024);
            assertThat(capture.diagnostics()).isEmpty();
        }
    }

    @Test
    void categoriesThatDoNotFitLeaveTheirParentUndivided() throws IOException {
        Capture capture = Inputs.read(REPORT.replace("Dalvik,3.125,0.0", "Dalvik,9.0,0.0"));
        assertThat(value(capture, 1, View.MAPPINGS, "Read-write/Dalvik", Metric.PRIVATE))
                .isEqualTo(Tree.ABSENT);
        assertThat(Inputs.messages(capture).get(0)).contains("undivided");
    }
}
