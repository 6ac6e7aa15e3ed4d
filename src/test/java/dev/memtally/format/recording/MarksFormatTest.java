package dev.memtally.format.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.format.InputException;
import dev.memtally.format.Opener;
import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Mark;
import dev.memtally.model.Metric;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarksFormatTest {
    /** Users keep such folders, so this one must never be changed to make a test pass. */
    private static final Path VERSION_1 = Path.of("src", "test", "resources", "recordings", "version-1");

    @Test
    void aRecordingOfVersion1OpensAsOneCapture() throws IOException {
        Capture capture = Opener.read(VERSION_1);

        assertThat(capture.snapshots())
                .map(snapshot -> snapshot.total(4321, View.GPU, Metric.SIZE).orElseThrow())
                .containsExactly(4096L, 12_288L);
        assertThat(capture.snapshots())
                .map(snapshot -> snapshot.total(4321, View.GPUMEM, Metric.SIZE).orElseThrow())
                .containsExactly(10_000L, 20_000L);
        assertThat(capture.process(4321).name()).isEqualTo("com.example.game");
        assertThat(capture.marks())
                .map(mark -> mark.kind() + " " + mark.moment())
                .contains(
                        "RECONNECT 2027-01-02 13:26:31.000",
                        "GAP 2027-01-02 13:26:32.250",
                        "PROCESS_START 2027-01-02 13:26:33.000",
                        "PROCESS_END 2027-01-02 13:26:33.500");
        assertThat(capture.diagnostics())
                .contains(
                        new Diagnostic(
                                Diagnostic.Severity.DATA_LOSS,
                                "marks.txt: The device was away for too long. (2027-01-02 13:26:32.250)"),
                        new Diagnostic(
                                Diagnostic.Severity.WARNING,
                                "marks.txt: This device does not report GPU memory by process."));
    }

    @Test
    void aRecordingOfALaterVersionIsRefusedWhole(@TempDir Path folder) throws IOException {
        PathUtils.copyDirectory(VERSION_1, folder);
        Files.writeString(folder.resolve("marks.txt"), "memtally recording 2\n");

        assertThatThrownBy(() -> Opener.read(folder))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith(
                        "marks.txt, line 1: this recording is of version 2, and needs a later release of Memtally.");
    }

    @Test
    void aFileCutAnywhereAfterItsFirstLineKeepsItsWholeMarks() throws IOException {
        String text = Files.readString(VERSION_1.resolve("marks.txt"));
        int afterReconnect = text.indexOf("gap");
        for (int length = MarkLines.HEADER.length(); length < text.length(); length++) {
            Capture capture = Inputs.read(text.substring(0, length));
            if (length >= afterReconnect) {
                assertThat(capture.marks().get(0).kind()).isEqualTo(Mark.Kind.RECONNECT);
            }
        }
    }

    @Test
    void aNameCannotAddAMark() throws IOException {
        Capture capture = Inputs.read(MarkLines.HEADER + MarkLines.name(7, "sh\ngap\t-\tlost"));

        assertThat(capture.process(7).name()).isEqualTo("sh gap - lost");
        assertThat(capture.diagnostics()).isEmpty();
    }
}
