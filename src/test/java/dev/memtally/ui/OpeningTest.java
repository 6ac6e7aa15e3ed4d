package dev.memtally.ui;

import static dev.memtally.testing.Inputs.SAMPLES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.widgets.Clipboards;
import dev.memtally.ui.workspace.CaptureTab;
import dev.memtally.ui.workspace.Notices;
import dev.memtally.ui.workspace.Opening;
import dev.memtally.ui.workspace.Origin;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningTest extends WindowTest {
    private static final String SMAPS = """
            12c00000-13c00000 rw-p 00000000 00:00 0                          [heap]
            Size:              16384 kB
            Rss:                %1$d kB
            Pss:                %1$d kB
            Shared_Clean:          0 kB
            Shared_Dirty:          0 kB
            Private_Clean:         0 kB
            Private_Dirty:      %1$d kB
            Swap:                  0 kB
            """;

    @ParameterizedTest
    @CsvSource({
        "chromium-leak.pftrace.gz, Browser,            229.5 MiB, 47.6%",
        "cobalt-4k.json,           Browser,            448.0 MiB, 89.1%",
        "fuchsia-device.json,      scenic.cm,          52.1 MiB,  94.9%",
        "android-memdump.txt,      2151,               27.2 MiB,  91.2%",
        "android-bugreport.txt,    com.example.tv,     195.3 MiB, 84.7%",
        "smaps-series,             player,             176.5 MiB, 93.8%",
        "chromium-heap.json,       Renderer · Gallery, 61.8 MiB,  83.8%"
    })
    void aDroppedSampleShowsItsLargestProcessAndItsGauge(String sample, String process, String size, String gauge) {
        drop(SAMPLES.resolve(sample));

        assertThat(textsIn("#processes")).containsSubsequence(process, size);
        assertThat(onFx(() -> lookup("#side").query().lookupAll("*").stream()
                        .map(node -> String.valueOf(node.getAccessibleText()))
                        .toList()))
                .anyMatch(text -> text.contains(gauge));
    }

    @Test
    void aDroppedLogShowsItsLeakAndItsGpuTotals() {
        drop(SAMPLES.resolve("angle-leak.log"));

        assertThat(textsIn("#overview"))
                .contains("GPU BY TYPE · LIVE", "Device Memory · allocated")
                .anyMatch(text -> text.contains("12.1 MiB") && text.contains("leaked"));
    }

    @Test
    void aBadFileIsOneSentenceAndLeavesTheOpenOneOpen() throws IOException {
        open(SAMPLES.resolve("cobalt-4k.json"));

        drop(Files.writeString(folder.resolve("my_notes.txt"), "milk, eggs\n"));

        assertThat(notice()).contains("my_notes.txt: not a format");
        assertThat(workspace.tabs()).hasSize(1);
        assertThat(textsIn("#processes")).contains("448.0 MiB");
    }

    @Test
    void aLogWithoutReportsSaysHowToCaptureThem() throws IOException {
        open(Files.writeString(
                folder.resolve("quiet.log"), "03-14 10:00:00.123  1200  1200 I ActivityManager: Displayed\n"));

        assertThat(textsIn(".capture"))
                .contains("No memory figures in quiet.log")
                .anyMatch(t -> t.contains("ANGLE"));
    }

    @Test
    void pastedTextOpensInATabOfItsOwn() {
        open(SAMPLES.resolve("cobalt-4k.json"));
        act(() -> Clipboards.copy(SMAPS.formatted(3072)));

        keys(KeyCode.SHORTCUT, KeyCode.V);

        assertThat(textsIn("#capture-tabs")).containsExactlyInAnyOrder("cobalt-4k.json", "Pasted text");
        keys(KeyCode.SHORTCUT, KeyCode.W);
        assertThat(textsIn("#processes")).contains("448.0 MiB");
    }

    @Test
    void reloadReadsTheFileAgainAndKeepsTheOldFiguresIfItIsNowBad() throws IOException {
        Path file = Files.writeString(folder.resolve("smaps"), SMAPS.formatted(3072));
        picks.add(file);
        click("#toolbar", "Open…");
        assertThat(textsIn("#processes")).contains("3.0 MiB");

        Files.writeString(file, SMAPS.formatted(5120));
        keys(KeyCode.SHORTCUT, KeyCode.R);
        assertThat(textsIn("#processes")).contains("5.0 MiB");

        Files.delete(file);
        keys(KeyCode.SHORTCUT, KeyCode.R);
        assertThat(notice()).contains("no such file");
        assertThat(textsIn("#processes")).contains("5.0 MiB");
    }

    @Test
    void bucketDefinitionsOfTheUsersOwnReplaceThoseOfTheCapture() throws IOException {
        open(SAMPLES.resolve("fuchsia-device.json"));
        picks.add(Files.writeString(
                folder.resolve("buckets.json"),
                "[{\"event_code\": 1, \"name\": \"Everything\", \"process\": \".*\", \"vmo\": \".*\"}]"));

        act(() -> workspace.withFront(new Opening(workspace)::chooseBucketDefinitions));

        assertThat(textsIn("#overview")).contains("Everything").doesNotContain("Linux apps");
    }

    @Test
    void aCutOffFileOpensAtItsLastWholeSnapshotAndListsItsWarnings() throws IOException {
        byte[] whole = Files.readAllBytes(SAMPLES.resolve("chromium-leak.pftrace.gz"));
        open(Files.write(folder.resolve("cut.gz"), Arrays.copyOf(whole, whole.length * 3 / 4)));
        assertThat(textsIn("#warnings")).anyMatch(text -> text.matches("\\d+ warnings?.*"));

        assertThat(textsIn("#processes")).as("the last whole dump").contains("6030");

        clickOn("#warnings");
        settle();

        Node list = lookup("#diagnostics").query();
        assertThat(onFx(() -> Fx.textsIn(list, "*")))
                .contains(state().capture().get().diagnostics().get(0).message());
    }

    @Test
    void aClosedFileIsOfferedAgain() {
        open(SAMPLES.resolve("cobalt-4k.json"));
        keys(KeyCode.SHORTCUT, KeyCode.W);

        assertThat(textsIn("#welcome")).containsSubsequence("RECENT", "cobalt-4k.json");
        click("#welcome", "cobalt-4k.json");

        assertThat(textsIn("#processes")).contains("448.0 MiB");
    }

    @Test
    void cancelInterruptsAJobAndRaisesNoError() {
        Fx.run(() -> workspace.jobs().start("Opening slow.json", progress -> waitForEver(), never -> {}));

        clickOn("Cancel");
        settle();

        assertThat(workspace.jobs().running()).isEmpty();
        assertThat(notice()).isEmpty();
    }

    @Test
    void escapeCancelsAJobWhereverTheFocusIs() {
        open(SAMPLES.resolve("cobalt-4k.json"));
        keys(KeyCode.SHORTCUT, KeyCode.T);
        Fx.run(() -> workspace.jobs().start("Opening slow.json", progress -> waitForEver(), never -> {}));

        keys(KeyCode.ESCAPE);

        assertThat(workspace.jobs().running()).isEmpty();
    }

    @Test
    void runningOutOfHeapSaysHowToRaiseIt() {
        act(() -> workspace
                .jobs()
                .start(
                        "Opening huge.json",
                        progress -> {
                            throw new OutOfMemoryError();
                        },
                        never -> {}));

        assertThat(notice()).contains("huge.json", "-Xmx");
    }

    @Test
    void anExportIsSavedButNeverOverAnInput() throws IOException {
        Path input = Files.writeString(folder.resolve("smaps"), SMAPS.formatted(3072));
        open(input);

        picks.add(input);
        keys(KeyCode.SHORTCUT, KeyCode.E);
        assertThat(notice()).contains("was not saved");
        assertThat(input).hasContent(SMAPS.formatted(3072));

        picks.add(folder.resolve("report.html"));
        keys(KeyCode.SHORTCUT, KeyCode.E);
        assertThat(folder.resolve("report.html")).content().contains("3.0 MiB");
    }

    @Test
    void anOriginCanKeepItsTabOpen() {
        open(SAMPLES.resolve("cobalt-4k.json"));
        act(() ->
                workspace.add(new CaptureTab(new CaptureState(state().capture().get()), new Unsaved())));

        keys(KeyCode.SHORTCUT, KeyCode.W);

        assertThat(workspace.tabs()).hasSize(2);
        assertThat(textsIn("#status")).contains("recording");
    }

    private String notice() {
        settle();
        return workspace.notices().current().get().map(Notices.Notice::text).orElse("");
    }

    private static String waitForEver() throws InterruptedIOException {
        try {
            new CountDownLatch(1).await();
            return "";
        } catch (InterruptedException cancelled) {
            throw new InterruptedIOException();
        }
    }

    private static final class Unsaved implements Origin {
        @Override
        public ObservableValue<String> status() {
            return new SimpleStringProperty("recording");
        }

        @Override
        public List<Path> inputs() {
            return List.of();
        }

        @Override
        public boolean mayClose() {
            return false;
        }
    }
}
