package dev.memtally.live.adb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.memtally.testing.StandInAdb;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdbTest {
    private final StandInAdb phone = new StandInAdb();

    @TempDir
    Path folder;

    @Test
    void listsDevicesInEveryStateAndSaysWhatToDo() {
        List<DeviceEntry> devices = DeviceEntry.listedIn("""
                * daemon started successfully
                List of devices attached\r
                emulator-5554          device product:sdk model:Pixel_8_Pro device:husky transport_id:1\r
                127.0.0.1:6521         unauthorized transport_id:4
                adb-1A2B-x (2)._adb-tls-connect._tcp offline transport_id:5
                (no serial number)     no permissions (missing udev rules? user is in the plugdev group) usb:1-2
                9Z8Y                   recovery

                """);

        assertThat(devices)
                .containsExactly(
                        new DeviceEntry("emulator-5554", "Pixel 8 Pro", "device"),
                        unnamed("127.0.0.1:6521", "unauthorized"),
                        unnamed("adb-1A2B-x (2)._adb-tls-connect._tcp", "offline"),
                        unnamed("(no serial number)", "no permissions"),
                        unnamed("9Z8Y", "recovery"));
        assertThat(devices.get(1).sentence()).contains("accept the prompt");
        assertThat(devices.get(3).sentence()).contains("udev rule");
    }

    @Test
    void choosesOnlyADeviceThatIsThereAndReady() {
        assertThatThrownBy(() -> phone.adb().choose(Optional.of("other")))
                .hasMessage("There is no device other. adb sees: 1A2B3C.");
        phone.become("offline");
        assertThatThrownBy(() -> phone.adb().choose(Optional.empty())).hasMessageStartingWith("1A2B3C is offline.");
        phone.become("");
        assertThatThrownBy(() -> phone.adb().choose(Optional.empty())).hasMessage(DeviceEntry.NONE);
    }

    @Test
    void offersTheAppOnScreenFirst() throws IOException {
        phone.reply("dumpsys activity activities", "  topResumedActivity=ActivityRecord{8c1 u0 org.tv/.Main t12}\n");
        phone.reply("pm list packages -3", "package:org.tv\r\npackage:com.example.game\r\n");
        phone.run(900, "com.android.chrome:privileged_process0", 2000);
        phone.run(601, "surfaceflinger", 2000);

        assertThat(phone.adb().choose(Optional.empty()).apps())
                .containsExactly("org.tv", "com.example.game", "com.android.chrome");
    }

    @Test
    void prefersTheNamedSdkToThePathAndThatToTheUsualPlaces() throws IOException {
        var environment = new HashMap<String, String>();
        var locator = new AdbLocator(name -> Optional.ofNullable(environment.get(name)), folder.toString(), "tool");
        assertThat(locator.find()).isEmpty();

        Path usual = program("Android/Sdk/platform-tools");
        assertThat(locator.find()).contains(usual);
        Path onPath = program("bin");
        environment.put("PATH", folder.resolve("none") + File.pathSeparator + onPath.getParent());
        assertThat(locator.find()).contains(onPath);
        Path named = program("sdk/platform-tools");
        environment.put("ANDROID_HOME", folder.resolve("sdk").toString());
        assertThat(locator.find()).contains(named);
    }

    @Test
    void aMissingProgramGetsASentence() {
        assertThatThrownBy(Adb.at(folder.resolve("adb"))::devices)
                .hasMessageContaining("cannot be run. Choose the adb");
    }

    private static DeviceEntry unnamed(String serial, String state) {
        return new DeviceEntry(serial, serial, state);
    }

    private Path program(String within) throws IOException {
        Path file =
                Files.createFile(Files.createDirectories(folder.resolve(within)).resolve("tool"));
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }
}
