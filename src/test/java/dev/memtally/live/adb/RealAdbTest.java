package dev.memtally.live.adb;

import static dev.memtally.testing.Sessions.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.live.Children;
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
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real client and server, with a script that speaks a device's side of their protocol. */
@Tag("external")
class RealAdbTest {
    private static final String FAKE_DEVICE = System.getenv().getOrDefault("FAKE_DEVICE", "../shared/bin/fake-device");
    private static final String GAME = "com.example.game";

    private final Adb adb = Adb.at(AdbLocator.ofThisMachine().find().orElseThrow());
    private Process phone;

    @TempDir
    Path folder;

    @BeforeAll
    static void staysAwayFromTheUsersServer() throws IOException {
        Sessions.assertNetworkIsPrivate();
    }

    @AfterEach
    void unplug() throws IOException {
        adb.run(List.of("kill-server"));
        phone.destroyForcibly();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--drop-kind=link --cut-line", "--drop-kind=logd --cut-line", "--no-shell-v2 --crlf --cut-line"})
    void threeDisconnectsInMidLineGiveTheRowsOfTheFile(String manner) throws Exception {
        var log = new AngleLog();
        AngleLog.App game = log.start(4321, GAME);
        for (int id = 1; id <= 6000; id++) {
            game.allocate("Buffer", id, 1000L + id);
        }
        Path ring = Files.writeString(folder.resolve("ring.log"), log.text());
        var options = new ArrayList<>(List.of("--log=" + ring, "--drop-after=2000", "--drops=3"));
        options.addAll(List.of(manner.split(" ")));
        Session session = record(plugIn("device", options), Optional.empty());

        await(() -> session.status().logLines() >= 6001);
        Capture reopened = stop(session);

        assertThat(session.status().logLines()).isEqualTo(6001);
        assertThat(Figures.of(reopened, true)).isEqualTo(Figures.of(log.read(), true));
        assertThat(reopened.marks())
                .map(Mark::kind)
                .filteredOn(Mark.Kind.RECONNECT::equals)
                .hasSize(3);
    }

    @Test
    void pollsTheGpuAndNamesItsProcesses() throws Exception {
        Path gpumem = Files.writeString(
                folder.resolve("gpumem"), "Memory snapshot for GPU 0:\nGlobal total: 9000\nProc 4321 total: 5000\n");
        Device device = plugIn("device", List.of("--process=4321=" + GAME, "--reply=dumpsys gpu --gpumem=" + gpumem));
        Session session = record(device, Optional.of(GAME));

        await(() -> session.status().dumps() >= 2);
        Capture reopened = stop(session);

        assertThat(device.name()).isEqualTo("Fake Phone");
        assertThat(reopened.process(4321).name()).isEqualTo(GAME);
        assertThat(Inputs.value(reopened, 4321, View.GPUMEM, ".", Metric.SIZE)).isEqualTo(5000);
    }

    @Test
    void setsUpAndUndoesThroughTheDevicesShell() throws Exception {
        Device device = plugIn("device", List.of("--reply=am force-stop " + GAME + "=/dev/null"));
        var undoList = new UndoList(folder, device.serial());
        List<AngleSetup.Step> plan = AngleSetup.plan(device, GAME, Optional.empty());

        AngleSetup.apply(device, plan, undoList);
        assertThat(device.wholeOutputOf("getprop")).contains("logMemoryReportCallbacks:logMemoryReportStats");

        AngleSetup.undo(device, undoList);
        assertThat(AngleSetup.plan(device, GAME, Optional.empty())).hasSize(5).isEqualTo(plan);
    }

    @Test
    void explainsADeviceThatHasNotAllowedDebugging() {
        assertThatThrownBy(() -> plugIn("unauthorized", List.of())).hasMessageContaining("accept the prompt");
    }

    @Test
    void renewsAForwardThatWasDroppedAndLeavesNoneBehind() throws Exception {
        Device device = plugIn("device", List.of());

        try (Forward forward = Forward.open(device, "chrome_devtools_remote")) {
            device.run("forward", "--remove-all");
            forward.renew();
            assertThat(device.run("forward", "--list").output())
                    .contains("tcp:" + forward.port() + " localabstract:chrome_devtools_remote");
        }
        assertThat(device.run("forward", "--list").output()).isBlank();
    }

    private Device plugIn(String state, List<String> options) throws Exception {
        var command = new ArrayList<>(List.of(FAKE_DEVICE, "--port=0", "--state=" + state));
        command.addAll(options);
        phone = Children.start(new ProcessBuilder(command).redirectError(Redirect.DISCARD));
        String address = phone.inputReader().readLine().replace("listening ", "");
        adb.run(List.of("connect", address));
        await(() -> adb.devices().stream().anyMatch(entry -> entry.state().equals(state)));
        return adb.choose(Optional.of(address));
    }

    private Session record(Device device, Optional<String> app) throws IOException {
        return Session.start(
                new AdbSource(device, app), Recording.create(folder.resolve("recording")), Optional.empty());
    }

    private static Capture stop(Session session) throws Exception {
        Capture reopened = Sessions.stopAndReopen(session);
        await(() -> ProcessHandle.current()
                .children()
                .noneMatch(child -> child.info().commandLine().orElse("").contains("logcat")));
        return reopened;
    }
}
