package dev.memtally.live.adb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.live.adb.AngleSetup.Step;
import dev.memtally.testing.StandInAdb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AngleSetupTest {
    private static final String GAME = "com.example.game";
    private static final String FEATURES = "debug.angle.feature_overrides_enabled";
    private static final String APPS = "angle_gl_driver_selection_pkgs";
    private static final String DRIVERS = "angle_gl_driver_selection_values";

    private final StandInAdb phone = new StandInAdb();
    private Device device;

    @TempDir
    Path folder;

    @BeforeEach
    void connect() throws IOException {
        device = phone.adb().choose(Optional.empty());
    }

    @Test
    void planningChangesNothing() throws IOException {
        phone.reply("logcat -b main -g", "main: ring buffer is 256 KiB (0 B consumed, 0 B readable)\n");

        List<Step> steps = AngleSetup.plan(device, GAME, Optional.of("org.chromium.angle"));

        assertThat(steps)
                .map(step -> step.command().text())
                .containsExactly(
                        "setprop " + FEATURES + " logMemoryReportCallbacks:logMemoryReportStats",
                        "settings put global " + APPS + " " + GAME,
                        "settings put global " + DRIVERS + " angle",
                        "settings put global angle_debug_package org.chromium.angle",
                        "logcat -b main -G 16M",
                        "am force-stop " + GAME);
        assertThat(steps)
                .flatMap(step -> step.undo().map(ShellCommand::text).stream().toList())
                .contains("setprop " + FEATURES + " ''", "settings delete global " + APPS, "logcat -b main -G 256K");
        assertThat(phone.values()).isEmpty();
    }

    @Test
    void keepsOtherAppsAndFeaturesAndUndoesEverythingInALaterRun() throws IOException {
        phone.set(FEATURES, "it's; odd");
        phone.set(APPS, "com.example.maps," + GAME + ",com.example.mail");
        phone.set(DRIVERS, "native,native");
        Map<String, String> before = phone.values();

        setUp(GAME);
        setUp("com.example.viewer");
        assertThat(phone.values())
                .containsEntry(FEATURES, "it's; odd:logMemoryReportCallbacks:logMemoryReportStats")
                .containsEntry(APPS, "com.example.maps," + GAME + ",com.example.mail,com.example.viewer")
                .containsEntry(DRIVERS, "native,angle,default,angle");

        AngleSetup.undo(device, undoList());
        assertThat(phone.values()).isEqualTo(before);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aDeviceThatIsSetUpNeedsOnlyTheRestart() throws IOException {
        setUp(GAME);

        assertThat(AngleSetup.plan(device, GAME, Optional.empty()))
                .map(step -> step.command().text())
                .containsExactly("am force-stop " + GAME);
    }

    @Test
    void anUndoThatFailsCanBeTriedAgain() throws IOException {
        setUp(GAME);
        phone.become("");
        assertThatThrownBy(() -> AngleSetup.undo(device, undoList())).hasMessageContaining("not found");

        phone.become("device");
        AngleSetup.undo(device, undoList());
        assertThat(phone.values()).isEmpty();
    }

    @Test
    void refusesWhatIsNoPackageNameAndAPropertyThatIsFull() {
        assertThatThrownBy(() -> setUp("my game")).hasMessageContaining("is not a package name");
        phone.set(FEATURES, "x".repeat(46));
        assertThatThrownBy(() -> setUp(GAME)).hasMessageContaining("holds 91 bytes");
    }

    @Test
    void aSettingThatWasCutOffIsNotTakenForItsValue() {
        phone.set(APPS, "com.example.maps,com.example.mail");
        phone.cutAnswersTo("settings get global " + APPS);

        assertThatThrownBy(() -> setUp(GAME)).hasMessageContaining("was lost");
        assertThat(phone.values()).isEqualTo(Map.of(APPS, "com.example.maps,com.example.mail"));
    }

    @Test
    void aValueOfSeveralLinesNeverBecomesCommandsOnTheUndoList() {
        phone.set(APPS, "a\necho b\nc");

        assertThatThrownBy(() -> setUp(GAME)).hasMessageContaining("Nothing was changed");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void readsAnUndoListOfVersionOneAndRefusesALaterOne() throws IOException {
        Path file = folder.resolve("undo-127.0.0.1%3A5555.txt");
        Files.writeString(file, "# memtally undo list, version 1\nsettings delete global a\n");
        assertThat(undoList().commands()).containsExactly(new ShellCommand("settings delete global a"));

        Files.writeString(file, "# memtally undo list, version 2\n");
        assertThatThrownBy(undoList()::commands).hasMessageContaining("from a later Memtally");
    }

    private void setUp(String app) throws IOException {
        AngleSetup.apply(device, AngleSetup.plan(device, app, Optional.empty()), undoList());
    }

    private UndoList undoList() {
        return new UndoList(folder, "127.0.0.1:5555");
    }
}
