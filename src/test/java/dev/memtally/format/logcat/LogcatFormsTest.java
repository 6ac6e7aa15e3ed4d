package dev.memtally.format.logcat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import dev.memtally.model.Moment;
import dev.memtally.model.View;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.testing.AngleLog;
import dev.memtally.testing.Figures;
import dev.memtally.testing.Inputs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogcatFormsTest {
    private static final String REPORT = AngleLog.callback("Allocate", 4096, "Image", 1, 2, 4096);
    private static final String DECOY = AngleLog.callback("Allocate", 1, "Buffer", 9, 9, 1);

    /** In a form, TAG and TEXT stand for themselves, ~ for a line end and ^ for the escape character. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        03-14 10:00:00.123  4321  4348 I TAG   : TEXT                                     | 4321 | 03-14 10:00:00.123
        03-14 10:00:00.123 10123  4321  4348 I TAG   : TEXT                               | 4321 | 03-14 10:00:00.123
        03-14 10:00:00.123  root  4321  4348 I TAG   : TEXT                               | 4321 | 03-14 10:00:00.123
        03-14 10:00:00.123 1234567 1234568 I TAG   : TEXT                              | 1234567 | 03-14 10:00:00.123
        2026-03-14 10:00:00.123456 -0800  4321  4348 I TAG   : TEXT                  | 4321 | 2026-03-14 10:00:00.123
        '         1773482400.123456789  4321  4348 I TAG   : TEXT'                   | 4321 | 2026-03-14 10:00:00.123
        '  8123.015  4321  4348 I TAG   : TEXT'                                           | 4321 | 8123.015
        ^[38;5;40m03-14 10:00:00.123  4321  4348 I TAG   : TEXT^[0m                       | 4321 | 03-14 10:00:00.123
        13-45 27:00:00.123  4321  4348 I TAG   : TEXT                                     | 4321 | ''
        03-14 10:00:00.123 I/TAG   ( 4321): TEXT                                          | 4321 | 03-14 10:00:00.123
        03-14 10:00:00.123 I/TAG   (shell: 4321): TEXT                                    | 4321 | 03-14 10:00:00.123
        03-14 10:00:00.123: I/TAG(4321): TEXT                                             | 4321 | 03-14 10:00:00.123
        I/TAG   (10123: 4321): TEXT                                                       | 4321 | ''
        I/TAG   : TEXT                                                                    | 0    | ''
        I( 4321) TEXT  (TAG)                                                              | 4321 | ''
        ^[32mI(10123: 4321) TEXT  (TAG)^[0m                                               | 4321 | ''
        [ 03-14 10:00:00.123  4321: 4348 I/TAG    ]~first~~TEXT~~                         | 4321 | 03-14 10:00:00.123
        [ 03-14 10:00:00.123  wifi: 4321: 4348 I/TAG    ]~TEXT\\n~                        | 4321 | 03-14 10:00:00.123
        ^[0m^[32m[ 03-14 10:00:00.123  4321: 4348 I/TAG    ]~TEXT~                        | 4321 | 03-14 10:00:00.123
        2026-03-14 10:00:00.123  4321-4348  TAG        com.example.game    I  TEXT   | 4321 | 2026-03-14 10:00:00.123
        2026-03-14 10:00:00.123  4321-4348  TAG        pid-4321    I  first~   TEXT  | 4321 | 2026-03-14 10:00:00.123
        2026-03-14 10:00:00.123  4321-4348  TAG        com.example.game    TEXT      | 4321 | 2026-03-14 10:00:00.123
        10:00:00.123  4321  TAG                     I  TEXT                               | 4321 | 10:00:00.123
        10:00:00.123 TAG                     I  TEXT                                      | 0    | 10:00:00.123
        03-14 10:00:00.123 4321-4348 TAG com.example.game I TEXT                          | 4321 | 03-14 10:00:00.123
        out/log.txt:812:03-14 10:00:00.123  4321  4348 I TAG   : TEXT                     | 4321 | 03-14 10:00:00.123
        2027-01-02T09:00:00.5Z 03-14 10:00:00.123  4321  4348 I TAG   : TEXT              | 4321 | 03-14 10:00:00.123
        > ^[32mI/TAG   ( 4321): TEXT^[0m                                                  | 4321 | ''
        '    ^[32mI/TAG   ( 4321): TEXT^[0m'                                              | 4321 | ''
        '\t03-14 10:00:00.123\t4321\t4348 I TAG\t: TEXT'                                  | 4321 | 03-14 10:00:00.123
        4321-4348  TAG     I  first~4321-4348                            I  TEXT          | 4321 | ''
        03-14 10:00:00.123 4321-4348/? I/TAG: first~    TEXT                              | 4321 | 03-14 10:00:00.123
        """)
    void aFormGivesItsPidAndTimeAndKeepsOtherTagsOut(String form, long pid, String time) throws InputException {
        Capture capture =
                Inputs.read(fill(form, "ANGLEPrefs", DECOY) + fill(form, "ANGLE", REPORT) + fill(form, "Cache", DECOY));

        assertThat(Inputs.last(capture).pids()).containsExactly(pid);
        assertThat(Inputs.value(capture, pid, View.GPU, ".", Metric.SIZE)).isEqualTo(4096);
        assertThat(Inputs.last(capture).moment()).hasToString(time);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        TEXT                                                         | 0
        4321  ANGLE     com.example.game   I  TEXT                   | 4321
        10:00:00.123  4321  ANGLE     com.example.game   TEXT        | 4321
        4321-4348  com.example.game   TEXT                           | 4321
        2026-03-14 10:00:00.123 [worker 2] TEXT                      | 0
        4321  com.example.game   I  TEXT                             | 4321
            4321  I  TEXT                                                | 4321
            10:00:00.123  4321  com.example.game   TEXT                  | 4321
            10:00:00.123 4348 main.cpp:12 TEXT                           | 0
            I( 4321: 4348) TEXT                                          | 4321
        I(10123: 4321: 4348) TEXT                                    | 4321
        10:00:00.123  4321-4348  com.example.game   I  TEXT          | 4321
        2026-03-14 10:00:00.123456+0100 game[77:901] ANGLE: TEXT     | 0
        """)
    void aFormWithoutTagsTakesAnyReport(String form, long pid) throws InputException {
        assertThat(Inputs.value(Inputs.read(fill(form, "", REPORT)), pid, View.GPU, ".", Metric.SIZE))
                .isEqualTo(4096);
    }

    @ParameterizedTest
    @CsvSource({
        "long-epoch-uid.log, 31337, com.example.leaky",
        "process.log, 31337, com.example.leaky",
        "raw.log, 0, ''",
        "studio-copy.txt, 31337, com.example.leaky",
        "studio-old-copy.txt, 31337, com.example.leaky",
        "studio-export.logcat, 31337, com.example.leaky"
    })
    void oneLogGivesTheSameFiguresInEachForm(String file, long pid, String name) throws InputException {
        Capture capture = Inputs.fixture("angle/" + file);

        assertThat(Inputs.value(capture, pid, View.GPU, ".", Metric.SIZE)).isEqualTo(4_276_352);
        assertThat(Inputs.value(capture, pid, View.GPU, ".", Metric.PEAK)).isEqualTo(36_971_648);
        assertThat(capture.process(pid).name()).isEqualTo(name);
        assertThat(capture.gpuLog().orElseThrow().runs())
                .singleElement()
                .matches(run -> run.terminated() && run.ended() == (pid != 0));
    }

    @ParameterizedTest
    @CsvSource({
        "12-31 23:59:59, 01-01 00:00:01, 2",
        "02-28 23:59:59, 03-01 00:00:01, 2",
        "02-28 23:59:59, 02-29 00:00:01, 2",
        "02-29 23:59:59, 03-01 00:00:01, 2",
        "03-14 10:00:05, 03-14 10:00:01, 0",
        "01-01 00:00:01, 12-31 23:59:59, 0"
    })
    void timeRunsOnThroughNewYearAndLeapDaysAndNeverBackwards(String first, String second, double seconds)
            throws InputException {
        String rest = ".000  4321  4348 I ANGLE   : " + REPORT + "\n";
        GpuLog log = Inputs.read(first + rest + second + rest).gpuLog().orElseThrow();

        assertThat(log.momentAt(1)).hasToString(first + ".000");
        assertThat(log.momentAt(2).secondsSince(log.momentAt(1))).isEqualTo(seconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"log.txt:812:", "> ", "    12\t", "2027-01-02T09:00:00.5Z ", "09:00:00.500 ", "[ci] "})
    void aPrefixOnEachLineChangesNothing(String prefix) throws IOException {
        for (String file : List.of("long-epoch-uid.log", "process.log", "studio-copy.txt", "studio-old-copy.txt")) {
            Capture clean = Inputs.fixture("angle/" + file);
            String text = Files.readString(Inputs.FIXTURES.resolve("angle/" + file));
            Capture prefixed = Inputs.read(text.replaceAll("(?m)^", prefix));

            assertThat(Figures.of(prefixed, true)).as(file).isEqualTo(Figures.of(clean, true));
            assertThat(prefixed.processes()).as(file).isEqualTo(clean.processes());
            assertThat(prefixed.marks()).as(file).isEqualTo(clean.marks());
            assertThat(prefixed.diagnostics()).as(file).isEqualTo(clean.diagnostics());
        }
    }

    @Test
    void columnsThatCannotBeToldApartAreNamed() throws InputException {
        assertThat(Inputs.messages(Inputs.read("10:00:00.123  4321  " + REPORT + "\n")))
                .anyMatch(message -> message.contains("no pid or time is taken"));
    }

    @Test
    void aLiveSourceCanReadALinesStamp() {
        byte[] bytes = "xx         1773482400.123456  1  2 I any: text--------- beginning of main".getBytes(UTF_8);
        var lines = new LogcatLines();

        assertThat(lines.timeOf(bytes, 2, 44)).isEqualTo(new Moment(Moment.Clock.WALL, 1773482400_123456000L));
        assertThat(lines.timeOf(bytes, 46, 27)).isEqualTo(Moment.UNKNOWN);
    }

    @Test
    void aBinaryLogcatIsRefusedByName() {
        byte[] payload = "\4ANGLE\0text\0".getBytes(UTF_8);
        ByteBuffer entries = ByteBuffer.allocate(2 * (28 + payload.length)).order(ByteOrder.LITTLE_ENDIAN);
        while (entries.hasRemaining()) {
            entries.putShort((short) payload.length).putShort((short) 28);
            entries.putInt(4321)
                    .putInt(4348)
                    .putInt(1773482400)
                    .putInt(123)
                    .putLong(0)
                    .put(payload);
        }

        assertThatThrownBy(() -> Inputs.read(entries.array())).hasMessageContaining("binary logcat");
    }

    @Test
    void noBreakSpacesFromAWebPageAreSpaces() throws InputException {
        Capture capture =
                Inputs.read(("03-14 10:00:00.123  4321  4348 I ANGLE   : " + REPORT + "\n").replace(' ', '\u00a0'));

        assertThat(Inputs.value(capture, 4321, View.GPU, "allocated/Image", Metric.SIZE))
                .isEqualTo(4096);
    }

    @Test
    void timesWithoutADatePassMidnight() throws InputException {
        String columns = "  4321-4348  ANGLE   I  ";
        String next = AngleLog.callback("Allocate", 4096, "Image", 2, 3, 8192);

        GpuLog log = Inputs.read("23:59:59.000" + columns + REPORT + "\n00:00:01.000" + columns + next + "\n")
                .gpuLog()
                .orElseThrow();

        assertThat(log.momentAt(2).secondsSince(log.momentAt(1))).isEqualTo(2);
    }

    @Test
    void chattyRepeatsAFailureOnlyForItsThread() throws InputException {
        String failure = "I( 7: 8) " + AngleLog.callback("allocFail", 4096, "Image", 0, 0, 0) + "\n";
        String repeat = " uid=10123(game) identical 4 lines\n";

        GpuLog log = Inputs.read(failure + "I( 7: 9)" + repeat + "I( 7: 8)" + repeat)
                .gpuLog()
                .orElseThrow();

        assertThat(log.runs().get(0).failedAllocations().get(0).repeats()).isEqualTo(5);
    }

    private static String fill(String form, String tag, String text) {
        return form.replace("TAG", tag).replace("TEXT", text).replace('~', '\n').replace('^', '\033') + "\n";
    }
}
