package dev.memtally.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Diagnostic.Severity;
import dev.memtally.model.Metric;
import dev.memtally.model.View;
import dev.memtally.testing.Inputs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenerTest {
    @TempDir
    Path folder;

    @Test
    void aLimitOfJsonIsNamedWithItsPlace() {
        assertThatThrownBy(() -> Inputs.read("{\"process_dumps\":[{\n\"x\":" + "[".repeat(600)))
                .hasMessageStartingWith("input, line 2, column ")
                .hasMessageEndingWith("the JSON is nested deeper than the limit of 500 levels.");
    }

    @Test
    void aFolderIsASeriesInTheOrderThatPeopleNumberFiles() throws IOException {
        Files.writeString(folder.resolve("dump10.json"), dump(30));
        Files.writeString(folder.resolve("dump2.json"), dump(20));
        Files.write(folder.resolve("dump1.json.gz"), gzip(dump(10)));

        assertThat(residentKib(Opener.read(folder))).containsExactly(10L, 20L, 30L);
    }

    @Test
    void aFolderKeepsItsSoundFilesAndNamesTheOthers() throws IOException {
        Files.writeString(folder.resolve("1.json"), dump(10));
        Files.writeString(folder.resolve("2.json"), dump(20).substring(0, 40));
        Files.writeString(folder.resolve("notes.txt"), "Taken on the living-room TV.\n");
        Capture capture = Opener.read(folder);

        assertThat(residentKib(capture)).containsExactly(10L);
        assertThat(messages(capture, Severity.DATA_LOSS))
                .singleElement()
                .asString()
                .contains("2.json", "cut off");
        assertThat(messages(capture, Severity.WARNING))
                .singleElement()
                .asString()
                .contains("notes.txt");
    }

    @Test
    void aZipOpensLikeAFolderEvenFromAStream() throws IOException {
        byte[] archive = zip(Map.of("run/b.json", dump(20), "run/a.json", dump(10), "__MACOSX/run/._a.json", "junk"));

        assertThat(residentKib(Inputs.read(archive))).containsExactly(10L, 20L);
        assertThatThrownBy(() -> Inputs.read(Arrays.copyOf(archive, 100)))
                .hasMessageContaining("zip archive is cut off");
    }

    @Test
    void aFuchsiaSnapshotArchiveIsRefusedWithWhatToCaptureInstead() {
        assertThatThrownBy(() -> Inputs.read(zip(Map.of("inspect.json", "[]")))).hasMessageContaining("--debug-json");
    }

    @Test
    void oneBadInputDoesNotKeepTheOthersFromOpening() {
        Opened opened = new Opener(ReadOptions.DEFAULT, fraction -> {})
                .open(List.of(Source.of(folder.resolve("gone.json")), Source.of("good", dump(1).getBytes(UTF_8))));

        assertThat(opened.captures()).hasSize(1);
        assertThat(opened.failures())
                .singleElement()
                .extracting(Throwable::getMessage)
                .asString()
                .endsWith("gone.json: no such file or folder.");
    }

    @Test
    void aCutGzipKeepsWhatCameBeforeTheCut() throws IOException {
        byte[] whole = gzip(new String(Inputs.unwrapped(Inputs.SAMPLES.resolve("angle-leak.log")), UTF_8));
        Capture capture = Inputs.read(Arrays.copyOf(whole, whole.length / 2));

        assertThat(capture.gpuLog().orElseThrow().eventCount()).isPositive();
        assertThat(messages(capture, Severity.DATA_LOSS)).anyMatch(message -> message.contains("gzip data is cut off"));
    }

    @Test
    void dataThatUnpacksOutOfAllProportionIsRefused() throws IOException {
        var bomb = new ByteArrayOutputStream();
        bomb.write(gzip("{\"process_dumps\":["));
        byte[] blanks = gzip(" ".repeat(8 << 20));
        for (int member = 0; member < 1000; member++) {
            bomb.write(blanks);
        }

        assertThatThrownBy(() -> Inputs.read(bomb.toByteArray())).hasMessageContaining("limit of 500 times its size");
    }

    @Test
    void progressEndsAtOneAndAnInterruptCancels() {
        List<Source> sources = List.of(Source.of("dump", dump(1).getBytes(UTF_8)));
        var told = new ArrayList<Double>();
        new Opener(ReadOptions.DEFAULT, told::add).open(sources);
        assertThat(told).isSorted().endsWith(1.0);

        var interrupting = new Opener(
                ReadOptions.DEFAULT, fraction -> Thread.currentThread().interrupt());
        assertThatThrownBy(() -> interrupting.open(sources)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    private static String dump(int residentKib) {
        return "{\"process_dumps\":[{\"pid\":7,\"os_dump\":{\"resident_set_kb\":" + residentKib + "}}]}";
    }

    private static List<Long> residentKib(Capture capture) {
        return capture.snapshots().stream()
                .map(snapshot -> snapshot.total(7, View.OS, Metric.RESIDENT).orElseThrow() / 1024)
                .toList();
    }

    private static List<String> messages(Capture capture, Severity severity) {
        return capture.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() == severity)
                .map(Diagnostic::message)
                .toList();
    }

    private static byte[] gzip(String text) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(Map<String, String> entries) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
