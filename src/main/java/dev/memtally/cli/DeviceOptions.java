package dev.memtally.cli;

import dev.memtally.format.InputException;
import dev.memtally.live.LiveSource;
import dev.memtally.live.adb.Adb;
import dev.memtally.live.adb.AdbLocator;
import dev.memtally.live.adb.AdbSource;
import dev.memtally.live.adb.Device;
import dev.memtally.live.adb.Forward;
import dev.memtally.live.adb.ForwardedDevTools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code record} that lead to an Android device. */
final class DeviceOptions {
    @Option(
            names = {"-s", "--serial"},
            paramLabel = "S",
            description =
                    "For adb: which device, if there are several. For devtools: the device that the browser is on.")
    @Nullable
    String serial;

    @Option(
            names = "--package",
            paramLabel = "NAME",
            description = "For adb: the app whose private and shared memory is polled.")
    @Nullable
    String app;

    @Option(
            names = "--socket",
            paramLabel = "NAME",
            description = "For devtools on a device: the browser's socket, if there are several.")
    @Nullable
    String socket;

    @Option(names = "--adb", paramLabel = "FILE", description = "The adb program, if it is not found by itself.")
    @Nullable
    String program;

    boolean areGiven() {
        return serial != null || socket != null || program != null;
    }

    LiveSource adb(Console console) {
        try {
            Optional<String> polled = app == null ? Optional.empty() : Optional.of(Device.checkedPackage(app));
            Device device = device();
            if (polled.isEmpty()) {
                console.tell("Recording GPU memory only. Add --package for an app's private and shared memory.");
            }
            return new AdbSource(device, polled);
        } catch (IOException failure) {
            throw new CommandException(InputException.causeOf(failure));
        }
    }

    LiveSource devTools(@Nullable Integer port) {
        if (port != null && socket != null) {
            throw new CommandException("Give --port or --socket, not both.");
        }
        try {
            Device device = device();
            return new ForwardedDevTools(
                    device, port != null ? port.toString() : socket != null ? socket : onlySocketOn(device));
        } catch (IOException failure) {
            throw new CommandException(InputException.causeOf(failure));
        }
    }

    private static String onlySocketOn(Device device) throws IOException {
        List<String> sockets = Forward.socketsOn(device);
        if (sockets.size() != 1) {
            throw new CommandException(
                    sockets.isEmpty()
                            ? "No browser listens on " + device.name() + ". " + ForwardedDevTools.HOW_TO_LISTEN
                            : "Several browsers listen. Choose one with --socket: " + String.join(", ", sockets) + ".");
        }
        return sockets.get(0);
    }

    /** ANDROID_SERIAL is adb's own way to choose. */
    private Device device() throws IOException {
        Path adb = Optional.ofNullable(program)
                .map(Path::of)
                .or(AdbLocator.ofThisMachine()::find)
                .orElseThrow(() -> new CommandException(AdbLocator.NOT_FOUND + " Or give its path with --adb."));
        String chosen = serial != null ? serial : System.getenv("ANDROID_SERIAL");
        return Adb.at(adb).choose(Optional.ofNullable(chosen).filter(name -> !name.isEmpty()));
    }
}
