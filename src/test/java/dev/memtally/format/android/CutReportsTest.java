package dev.memtally.format.android;

import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.format.InputException;
import dev.memtally.model.Metric;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CutReportsTest {
    /** In these, the figure of a process is printed rather than summed, so a cut can remove it but not change it. */
    @ParameterizedTest
    @CsvSource({
        "procrank.txt, OS, PRIVATE",
        "meminfo-app.txt, OS, TOTAL_PSS",
        "meminfo-device.txt, OS, TOTAL_PSS",
        "memreport-r1.csv, OS, SHARED_OTHER"
    })
    void aCutNumberIsNeverTakenForASmallerOne(String name, View view, Metric metric) throws IOException {
        byte[] text = Files.readAllBytes(Inputs.FIXTURES.resolve("android").resolve(name));
        Snapshot whole = Inputs.last(Inputs.read(text));
        for (int length = 1; length < Math.min(text.length, 1500); length++) {
            for (Snapshot cut : snapshotsOf(Arrays.copyOf(text, length))) {
                for (long pid : cut.pids()) {
                    assertThat(cut.total(pid, view, metric)).isIn(OptionalLong.empty(), whole.total(pid, view, metric));
                }
            }
        }
    }

    private static List<Snapshot> snapshotsOf(byte[] text) {
        try {
            return Inputs.read(text).snapshots();
        } catch (InputException refusal) {
            assertThat(refusal).hasNoCause();
            return List.of();
        }
    }
}
