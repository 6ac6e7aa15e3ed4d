package dev.memtally.ui.attach;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class AttachDialogsTest extends LiveWindowTest {
    private static final String ANDROID_APP = "App on an Android device…";

    private volatile boolean hasAdb = true;

    @Override
    protected Machine machine() {
        Machine usual = super.machine();
        return new Machine(usual.recordings(), () -> usual.adb().get().filter(adb -> hasAdb), usual.undoLists());
    }

    @Test
    void theDeviceListFollowsPluggingAndExplainsEachState() {
        phone.become("");
        phone.run(GAME_PID, GAME, 6_000);
        chooseFromAttachMenu(ANDROID_APP);
        awaitInDialog("No device is connected");

        for (String state : List.of("unauthorized", "offline", "no permissions")) {
            phone.become(state);
            awaitInDialog(state + ". ");
            assertThat(buttonInDialog("Attach").isDisabled()).isTrue();
        }
        screenshots("attach-no-permissions");

        phone.become("device");
        awaitInDialog("\n" + GAME + "\n");
        screenshots("attach-device");
        answer("Attach");
        awaitText(".gauge-pane", "75.0%");
    }

    @Test
    void aMissingAdbIsAskedForAndAWrongOneIsNamed() throws IOException {
        hasAdb = false;
        chooseFromAttachMenu(ANDROID_APP);
        awaitInDialog("adb was not found");
        screenshots("attach-no-adb");

        Path notes = Files.createFile(folder.resolve("notes.txt"));
        picks.add(notes);
        answer("Locate adb…");

        awaitInDialog(notes + " cannot be run");
        assertThat(workspace.settings().text("adb")).contains(notes.toString());
    }

    @Test
    void aBrowserOnTheDeviceIsOffered() {
        phone.reply("cat /proc/net/unix", "0000: 00000002 00000000 00010000 0001 01 81234 @chrome_devtools_remote\n");
        chooseFromAttachMenu("Chromium or Cobalt on an Android device…");

        awaitInDialog("chrome_devtools_remote");
        screenshots("attach-device-browser");
        assertThat(buttonInDialog("Attach").isDisabled()).isFalse();
    }

    @Test
    void theSetUpChangesTheDeviceOnlyWhenConfirmedAndCanBeUndoneLater() {
        phone.run(GAME_PID, GAME, 6_000);
        chooseFromAttachMenu(ANDROID_APP);
        awaitInDialog("\n" + GAME + "\n");
        answer("Set up ANGLE…");
        awaitInDialog("settings put global angle_gl_driver_selection_pkgs " + GAME);
        screenshots("attach-setup");
        assertThat(phone.values()).isEmpty();
        assertThat(buttonInDialog("Undo the set-up").isDisabled()).isTrue();

        answer("Run these commands");
        awaitInDialog("Start the app again");
        screenshots("attach-setup-done");
        assertThat(phone.values()).containsEntry("angle_gl_driver_selection_values", "angle");

        answer("Close");
        answer("Set up ANGLE…");
        awaitInDialog("settings delete global angle_gl_driver_selection_pkgs");
        answer("Undo the set-up");
        awaitInDialog("earlier settings again");
        assertThat(phone.values()).isEmpty();
    }

    @Test
    void aPortThatRefusesSaysWhatToDoAndClosesWithoutAQuestion() throws IOException {
        // Bound but not listening: it refuses, and no other program can take it meanwhile.
        try (var reserved = new Socket()) {
            reserved.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            chooseFromAttachMenu("Chromium or Cobalt on this computer…");
            screenshots("attach-port");
            type("#port", "70000");
            assertThat(buttonInDialog("Attach").isDisabled()).isTrue();

            type("#port", " " + reserved.getLocalPort());
            answer("Attach");

            awaitText("#live-empty", "--remote-debugging-port=" + reserved.getLocalPort());
            screenshots("live-refused");
        }
        assertThat(onFx(workspace::closeAll)).isTrue();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProcessIsFoundByFilterAndRecorded() {
        long ownPid = ProcessHandle.current().pid();
        chooseFromAttachMenu("Process on this computer (Linux)…");
        assertThat(buttonInDialog("Attach").isDisabled()).isTrue();
        screenshots("attach-process");

        type("#process-filter", "JAVA " + ownPid + " ");
        answer("Attach");

        awaitText("#processes", Long.toString(ownPid));
        screenshots("live-process");
    }

    private void type(String field, String text) {
        act(() -> lookup(field).queryTextInputControl().setText(text));
    }
}
