package dev.memtally.format.angle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.memtally.format.InputException;
import dev.memtally.format.Opener;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.View;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuLog.LogLine;
import dev.memtally.model.gpu.GpuRun;
import dev.memtally.testing.AngleLog;
import dev.memtally.testing.AngleLog.App;
import dev.memtally.testing.Inputs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AngleLogReaderTest {
    private static final List<String> FORMS =
            List.of("long-epoch-uid.log", "studio-copy.txt", "studio-old-copy.txt", "process.log", "raw.log");

    private final AngleLog script = new AngleLog();
    private final App app = script.start(10, "game");
    private final AngleLogReader reader = new AngleLogReader(Source.of("none", new byte[0]));

    @Property(tries = 40, seed = "1")
    void anyCutOfTheBytesGivesTheSameCapture(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        byte[] bytes = Files.readAllBytes(Inputs.FIXTURES.resolve("angle/" + FORMS.get(random.nextInt(FORMS.size()))));
        var pieces = new AngleLogReader(Source.of("input", bytes));
        for (int at = 0, length; at < bytes.length; at += length) {
            length = Math.min(random.nextInt(random.nextBoolean() ? 10 : 500), bytes.length - at);
            pieces.accept(bytes, at, length);
        }
        pieces.finish();

        assertThat(summary(pieces.capture().build())).isEqualTo(summary(Inputs.read(bytes)));
    }

    @Test
    void anEntryLongerThanAChunkKeepsItsHeader() throws InputException {
        String blanks = "\n".repeat(600_000);
        Capture capture = Inputs.read("[ 03-14 10:00:00.123  7: 8 I/ANGLE ]" + blanks
                + AngleLog.callback("Allocate", 64, "Image", 1, 1, 64) + "\n[ 03-14 10:00:00.124  7: 8 I/Other ]"
                + blanks + AngleLog.callback("Allocate", 64, "Image", 2, 2, 128) + "\n");

        assertThat(Inputs.value(capture, 7, View.GPU, ".", Metric.SIZE)).isEqualTo(64);
    }

    @Test
    void aLastLineIsUsedOnlyIfItIsEvidentlyWhole() throws InputException {
        app.allocate("Image", 1, 64);
        app.allocate("Image", 2, 1_000_000_000);
        String whole = script.text().stripTrailing();
        Capture cut = Inputs.read(whole.substring(0, whole.length() - 1));

        assertThat(size(Inputs.read(whole))).isEqualTo(1_000_000_064);
        assertThat(size(cut)).isEqualTo(64);
        assertThat(Inputs.messages(cut))
                .containsExactly("A report line is cut off or damaged, and was left out. (line 4)");
    }

    @ParameterizedTest
    @CsvSource({
        "size=        32, size=       -32",
        "size=        32, size=99999999999999999",
        "Total=        96, Total=        9",
        "Total=        96, Total=        903-14 10:00:00.123",
        "Total=        96, Total=18446744073709551712",
        "id=2, id=10000000000000002",
        "id=2, id=zz"
    })
    void aDamagedReportIsLeftOutAndSaidToBe(String sound, String damaged) throws InputException {
        app.allocate("Image", 1, 64);
        app.allocate("Image", 2, 32);
        Capture capture = Inputs.read(script.text().replace(sound, damaged));

        assertThat(size(capture)).isEqualTo(64);
        assertThat(Inputs.messages(capture)).singleElement().asString().contains("damaged", "line 4");
    }

    @Test
    void textWhoseSpacesWereCollapsedReadsTheSame() throws InputException {
        app.allocate("Image", 1, 64);
        app.stats();
        Capture capture = Inputs.read(script.text().replaceAll(" +", " "));

        assertThat(size(capture)).isEqualTo(64);
        assertThat(capture.diagnostics()).isEmpty();
    }

    @Test
    void linesThatEndInACarriageReturnAloneAreRefusedWithTheCause() {
        app.allocate("Image", 1, 64);

        assertThatThrownBy(() -> Inputs.read(script.text().replace('\n', '\r')))
                .hasMessageContaining("carriage return");
    }

    @Test
    void aTableWithLoneCapitalsIsNoLogcat() {
        assertThatThrownBy(() -> Inputs.read("   12 ?   I  0:00 [kworker]\n".repeat(5)))
                .hasMessageContaining("not a format");
    }

    @Test
    void aHugeLineIsSkippedAndLaterLinesKeepTheirNumbers() throws IOException {
        app.say("x".repeat(1_000_000));
        app.allocate("Image", 1, 64);
        GpuLog log = script.log();

        assertThat(log.heldAt(log.runs().get(0), 1).get(0).lineNumber()).isEqualTo(4);
        assertThat(log.linesAround(4, 0))
                .containsExactly(new LogLine(4, script.lines().get(3)));
    }

    @Test
    void bareReportsAreFoundFarIntoOtherOutputButOtherTextIsNoLog() throws InputException {
        String output = "INFO: compiling glFlush(context)\n".repeat(10_000);
        Capture capture = Inputs.read(output + AngleLog.callback("Allocate", 64, "Image", 1, 1, 64) + "\n");

        assertThat(Inputs.value(capture, 0, View.GPU, ".", Metric.SIZE)).isEqualTo(64);
        assertThatThrownBy(() -> Inputs.read(output)).hasMessageContaining("not a format that Memtally reads");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Other               | hello                                                     | does not use ANGLE
        GraphicsEnvironment | Failed to find ANGLE package.                             | could not find the ANGLE package
        ANGLE               | Version (2.1), Renderer (Vulkan 1.3)                      | angle_always_log_info
        ANGLE               | EVENT: glFlush(context = 1)                               | not switched on
        ANGLE               | INFO: Feature overrides: logMemoryReportStats enabled,    | They are switched on
        ANGLE               | WARN: driver does not support VK_EXT_device_memory_report | this device cannot
        """)
    void aLogcatWithoutReportsOpensAndSaysWhatIsProbablyMissing(String tag, String message, String advice)
            throws InputException {
        script.line(10, 11, tag, message);

        assertThat(script.read().snapshots()).isEmpty();
        assertThat(Inputs.messages(script.read())).singleElement().asString().contains(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Zygote          | Process 10 exited due to signal 9 (Killed)                    | true
        Zygote          | Process 10 exited cleanly (1)                                 | true
        ActivityManager | Start proc other for activity other/.Main: pid=10 uid=1       | true
        ActivityManager | Killing 10:game/u0a1 (adj 905): remove task                   | false
        ActivityManager | Process other (pid 100) has died                              | false
        Impostor        | Process game (pid 10) has died                                | false
        """)
    void aRunEndsWhenAndroidSaysSo(String tag, String message, boolean isEnded) throws InputException {
        app.allocate("Image", 1, 64);
        script.line(10, 10, tag, message);

        assertThat(script.log().runs().get(0).ended()).isEqualTo(isEnded);
    }

    @Test
    void aSavedRebootEndsEveryRun() throws InputException {
        app.allocate("Image", 1, 64);
        script.lines().add(AngleLogReader.REBOOT_DIVIDER);
        app.say(AngleLog.callback("Allocate", 8, "Image", 1, 1, 8));

        assertThat(script.log().runs())
                .extracting(GpuRun::name, GpuRun::ended, GpuRun::isPartial)
                .containsExactly(tuple("game", true, false), tuple("", false, false));
    }

    @Test
    void aLiveEglTerminateWaitsForItsReleases() {
        app.allocate("Image", 1, 64);
        app.call("eglTerminate");
        byte[] bytes = script.text().getBytes(UTF_8);
        reader.accept(bytes, 0, bytes.length);

        assertThat(List.of(0, 1, 4))
                .map(second -> reader.capture(
                        (line, radius) -> List.of(), Duration.ofSeconds(second).toNanos()))
                .map(capture ->
                        capture.build().gpuLog().orElseThrow().runs().get(0).terminated())
                .containsExactly(false, false, true);
    }

    @Test
    void aBugReportsDateGivesTheYearEvenAcrossNewYear() {
        reader.datesNear(LocalDate.of(2027, 1, 1));
        reader.acceptLine("12-31 23:59:59.970 7 8 I ANGLE: " + AngleLog.callback("Allocate", 8, "Image", 1, 1, 8), 900);
        GpuLog log = reader.capture().build().gpuLog().orElseThrow();

        assertThat(log.momentAt(1)).hasToString("2026-12-31 23:59:59.970");
        assertThat(log.heldAt(log.runs().get(0), 1).get(0).lineNumber()).isEqualTo(900);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-8 with a mark", "UTF-16LE with a mark"})
    void linesFarIntoAFileAreReadAgain(String encoding, @TempDir Path folder) throws IOException {
        for (int id = 0; id < 6000; id++) {
            app.allocate("Image", id, 64);
        }
        String text =
                (encoding.contains("mark") ? "\uFEFF" : "") + script.text().replace("\n", "\r\n");
        Path file = Files.writeString(folder.resolve("log"), text, Charset.forName(encoding.replaceAll(" .*", "")));
        GpuLog log = Opener.read(file).gpuLog().orElseThrow();

        assertThat(log.linesAround(5000, 1))
                .extracting(LogLine::text)
                .isEqualTo(script.lines().subList(4998, 5001));
        assertThat(log.linesAround(6002, 1)).extracting(LogLine::number).containsExactly(6001L, 6002L);
    }

    @Test
    void aPipeHasNoLinesToShow() throws IOException {
        app.allocate("Image", 1, 64);
        Source pipe = Source.of("-", new ByteArrayInputStream(script.text().getBytes(UTF_8)));

        assertThat(Opener.read(pipe).gpuLog().orElseThrow().linesAround(3, 1)).isEmpty();
    }

    @Test
    void aStudioExportShowsWholeEntriesAsContextAndSurvivesACut() throws IOException {
        byte[] bytes = Files.readAllBytes(Inputs.FIXTURES.resolve("angle/studio-export.logcat"));
        Capture capture = Inputs.read(Arrays.copyOf(bytes, bytes.length / 2));
        GpuLog log = capture.gpuLog().orElseThrow();
        long line = log.heldAt(log.runs().get(0), 1).get(0).lineNumber();

        assertThat(log.linesAround(line, 2))
                .hasSize(5)
                .anyMatch(each -> each.text().contains("Import: size="));
        assertThat(Inputs.messages(capture)).singleElement().asString().contains("cut off");
    }

    private static long size(Capture capture) {
        return Inputs.value(capture, 10, View.GPU, ".", Metric.SIZE);
    }

    private static List<Object> summary(Capture capture) {
        GpuLog log = capture.gpuLog().orElseThrow();
        GpuRun run = log.runs().get(0);
        return List.of(
                capture.diagnostics(),
                capture.marks(),
                log.eventCount(),
                log.heldAt(run, log.eventCount() / 2),
                log.heldAt(run, log.eventCount()));
    }
}
