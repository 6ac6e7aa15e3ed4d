package dev.memtally.ui.attach;

import dev.memtally.live.LiveSource;
import dev.memtally.live.adb.AdbSource;
import dev.memtally.live.adb.Device;
import dev.memtally.live.adb.Forward;
import dev.memtally.live.adb.ForwardedDevTools;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** What a device is attached to for, and so what has to be chosen on it. */
enum DeviceUse {
    APP(
            "Attach to an Android app",
            "Memtally reads ANGLE's reports from the log, and polls the app's memory. Nothing on the device changes.",
            "App",
            "A package name. Without one, only the log and GPU totals are recorded."),
    DEVTOOLS(
            "Attach to Chromium or Cobalt on Android",
            "Memtally asks for detailed memory dumps through a port that adb forwards.",
            "DevTools socket or port",
            "A running browser or debuggable WebView is listed. For Cobalt, type its port, usually 9222.");

    final String title;
    final String explanation;
    final String target;
    final String hint;

    DeviceUse(String title, String explanation, String target, String hint) {
        this.title = title;
        this.explanation = explanation;
        this.target = target;
        this.hint = hint;
    }

    /** The likeliest comes first. */
    List<String> targetsOn(Device device) throws IOException {
        return this == APP ? device.apps() : Forward.socketsOn(device);
    }

    /** Empty if the text names no such target. */
    Optional<LiveSource> sourceOf(Device device, String text) {
        Optional<String> named = Optional.of(text.strip()).filter(name -> !name.isEmpty());
        if (this == DEVTOOLS) {
            return named.map(endpoint -> new ForwardedDevTools(device, endpoint));
        }
        return named.stream().allMatch(Device::isPackageName)
                ? Optional.of(new AdbSource(device, named))
                : Optional.empty();
    }
}
