package dev.memtally.live.adb;

import static dev.memtally.model.Mark.Kind.GAP;
import static dev.memtally.model.Mark.Kind.RECONNECT;
import static dev.memtally.testing.Sessions.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.memtally.analysis.Attribution;
import dev.memtally.analysis.Gauge;
import dev.memtally.live.LiveStatus.Phase;
import dev.memtally.live.Recording;
import dev.memtally.live.Session;
import dev.memtally.model.Capture;
import dev.memtally.model.Mark;
import dev.memtally.model.Metric;
import dev.memtally.model.View;
import dev.memtally.testing.AngleLog;
import dev.memtally.testing.Figures;
import dev.memtally.testing.Inputs;
import dev.memtally.testing.Sessions;
import dev.memtally.testing.StandInAdb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdbSourceTest {
    private static final String GAME = "com.example.game";
    private static final String GPUMEM = "dumpsys gpu --gpumem";
    private static final long KIB = 1024;

    private final StandInAdb phone = new StandInAdb();
    private final AngleLog log = new AngleLog();
    private Session session;

    @TempDir
    Path folder;

    @AfterEach
    void leavesNoLogcatRunning() throws Exception {
        stop();
        assertThat(phone.isLogcatRunning()).isFalse();
    }

    @Test
    void threeDisconnectsInMidLineGiveTheRowsOfTheFile() throws Exception {
        AngleLog.App game = log.start(4321, GAME);
        for (int id = 1; id <= 2000; id++) {
            AngleLog.Held buffer = game.allocate("Buffer", id, 1000L + id);
            if (id % 3 > 0) {
                game.release(buffer);
            }
            log.waitMillis(3);
        }
        phone.log(log.lines());
        phone.cutStreamsAfter(700, 1200, 100);

        attach(Optional.empty());
        awaitLines(log.lines().size() - 1);
        Capture reopened = stop();

        assertThat(Figures.of(reopened, true)).isNotEmpty().isEqualTo(Figures.of(log.read(), true));
        assertThat(Files.readAllLines(folder.resolve(Recording.LOG)))
                .doesNotHaveDuplicates()
                .hasSize(log.lines().size() - 1);
        assertThat(seams(reopened)).containsOnly(RECONNECT);
        assertThat(phone.commands())
                .filteredOn(command -> command.contains("logcat"))
                .hasSize(4);
    }

    @Test
    void waitsForAPulledCableAndMarksWhatTheRingLostMeanwhile() throws Exception {
        AngleLog.App game = log.start(4321, GAME);
        game.allocate("Buffer", 1, 100);
        phone.log(log.lines());
        attach(Optional.empty());
        awaitLines(2);

        phone.become("");
        await(() -> session.status().sentence().startsWith("Pixel 8 is not connected. Plug it in again."));
        assertThat(session.status().phase()).isEqualTo(Phase.WAITING);
        phone.become("unauthorized");
        await(() -> session.status().sentence().startsWith("Pixel 8 is unauthorized."));
        phone.overwriteRing();
        log.lose(() -> game.allocate("Buffer", 2, 200));
        game.allocate("Buffer", 3, 400);
        phone.log(log.lines().subList(3, 4));
        phone.become("device");
        awaitLines(3);

        assertThat(session.status().phase()).isEqualTo(Phase.RECORDING);
        assertThat(seams(stop())).containsExactly(GAP);
    }

    @Test
    void findsLinesWithEarlierStampsWhenTheClockWasSetBackWhileAway() throws Exception {
        log.waitMillis(3_600_000);
        AngleLog.App game = log.start(4321, GAME);
        for (int id = 1; id <= 3; id++) {
            log.waitMillis(5000);
            game.allocate("Buffer", id, 100);
        }
        attach(Optional.empty());
        for (int line = 1; line <= 4; line++) {
            phone.log(log.lines().subList(line, line + 1));
            awaitLines(line);
        }

        phone.become("");
        log.waitMillis(-3_600_000);
        game.allocate("Buffer", 4, 100);
        phone.log(log.lines().subList(5, 6));
        phone.become("device");
        awaitLines(5);
        Capture reopened = stop();

        assertThat(Files.readAllLines(folder.resolve(Recording.LOG)))
                .doesNotHaveDuplicates()
                .hasSize(5);
        assertThat(seams(reopened)).containsExactly(RECONNECT);
    }

    @Test
    void aRebootEndsEveryRunAndStartsTheLogAnewAtAnyTime() throws Exception {
        log.waitMillis(60_000);
        log.start(4321, GAME).allocate("Buffer", 1, 100);
        phone.log(log.lines());
        attach(Optional.empty());
        awaitLines(2);

        phone.reboot();
        var earlier = new AngleLog();
        earlier.start(4321, GAME).allocate("Buffer", 1, 700);
        phone.log(earlier.lines());
        awaitLines(5);
        Capture reopened = stop();

        assertThat(reopened.gpuLog().orElseThrow().runs()).hasSize(2);
        assertThat(Inputs.messages(reopened)).anyMatch(message -> message.contains("The device rebooted"));
        assertThat(Inputs.value(reopened, 4321, View.GPU, "allocated", Metric.SIZE))
                .isEqualTo(700);
    }

    @Test
    void aStockPhoneGivesPrivateSharedGpuTotalsAndAGauge() throws Exception {
        phone.run(4321, GAME, 6000);
        phone.run(4400, GAME + ":audio", 3000);
        phone.run(5000, GAME + "2", 3000);
        phone.run(601, "surfaceflinger", 3000);
        phone.reply(
                GPUMEM,
                "Memory snapshot for GPU 0:\nGlobal total: 9000\nProc 4321 total: 5000\nProc 601 total: 4000\n");

        attach(Optional.of(GAME));
        Sessions.awaitDumps(session, 3);
        Capture capture = stop();

        assertThat(capture.snapshots()).hasSize(1);
        assertThat(capture.snapshots().get(0).moment()).hasToString("2026-03-14 10:00:02.000");
        assertThat(Inputs.last(capture).pids()).containsExactlyInAnyOrder(601L, 4321L, 4400L);
        assertThat(capture.process(601).name()).isEqualTo("surfaceflinger");
        assertThat(Inputs.value(capture, 4321, View.OS, ".", Metric.PRIVATE)).isEqualTo(7000 * KIB);
        assertThat(Inputs.value(capture, 4321, View.OS, ".", Metric.SHARED)).isEqualTo(1000 * KIB);
        assertThat(Inputs.value(capture, 4321, View.GPUMEM, ".", Metric.SIZE)).isEqualTo(5000);
        assertThat(Attribution.of(capture, Inputs.last(capture), 4321).describe(Gauge.DEFAULT_TARGET_PERCENT))
                .contains("75.0");
        assertThat(Figures.of(capture, true)).isEqualTo(Figures.of(session.capture(), true));
    }

    @Test
    void followsTheAppThroughARestart() throws Exception {
        attach(Optional.of(GAME));
        await(() -> session.status().sentence().startsWith(GAME + " is not running."));
        phone.run(4321, GAME, 6000);
        pollUntilDumps(1);
        phone.kill(4321);
        phone.run(4500, GAME, 3000);
        pollUntilDumps(2);

        assertThat(session.status().sentence()).isEmpty();
        assertThat(stop().snapshots()).map(snapshot -> snapshot.pids()).containsExactly(List.of(4321L), List.of(4500L));
    }

    @Test
    void keepsNothingOfAPollThatWasCutShort() throws Exception {
        String last = "dumpsys meminfo -a --local 4400";
        phone.run(4321, GAME, 6000);
        phone.run(4400, GAME + ":audio", 3000);
        phone.cutAnswersTo(last);
        attach(Optional.of(GAME));
        await(() -> phone.commands().stream().anyMatch(command -> command.contains(last)));
        phone.cutAnswersTo("");
        pollUntilDumps(2);

        assertThat(stop().snapshots()).map(snapshot -> snapshot.pids().size()).containsExactly(2);
    }

    @Test
    void namesAProcessThatStartedBeforeTheLogAndListsNoOther() throws Exception {
        log.start(4321, GAME).allocate("Buffer", 1, 100);
        phone.log(log.lines().subList(2, 3));
        phone.run(4321, GAME, 6000);
        phone.run(5000, "com.example.mail", 6000);
        attach(Optional.empty());
        awaitLines(1);
        session.dumpNow();
        await(() -> session.capture().process(4321).name().equals(GAME));

        assertThat(stop().processes()).map(process -> process.name()).containsExactly(GAME);
    }

    @Test
    void pollsADeviceThatIsTooOldForTheLog() throws Exception {
        phone.set("ro.build.version.sdk", "23");
        phone.run(4321, GAME, 6000);
        phone.reply("ps -A -o PID,NAME", "bad pid '-A'\n");
        phone.reply("pidof " + GAME, "4321\r\n");
        attach(Optional.of(GAME));
        await(() -> Inputs.messages(session.capture()).toString().contains("needs Android 7"));
        Sessions.awaitDumps(session, 1);

        assertThat(Inputs.last(stop()).pids()).containsExactly(4321L);
        assertThat(phone.commands()).noneMatch(command -> command.contains("logcat"));
    }

    @Test
    void saysOnceThatADeviceHasNoGpuTotals() throws Exception {
        phone.run(4321, GAME, 6000);
        phone.reply(GPUMEM, "Failed to initialize GPU memory eBPF\n");
        attach(Optional.of(GAME));
        Sessions.awaitDumps(session, 1);
        pollUntilDumps(2);

        assertThat(Inputs.messages(stop()))
                .filteredOn(message -> message.contains("gave no totals"))
                .hasSize(1);
    }

    private void attach(Optional<String> app) throws IOException {
        var source = new AdbSource(phone.adb().choose(Optional.empty()), app);
        session = Sessions.start(source, folder);
    }

    private void pollUntilDumps(int dumps) throws Exception {
        session.dumpNow();
        Sessions.awaitDumps(session, dumps);
    }

    private void awaitLines(int lines) throws Exception {
        await(() -> session.status().logLines() >= lines);
    }

    private Capture stop() throws Exception {
        return Sessions.stopAndReopen(session);
    }

    private static List<Mark.Kind> seams(Capture capture) {
        return capture.marks().stream()
                .filter(mark -> mark.logPosition().isEmpty())
                .map(Mark::kind)
                .toList();
    }
}
