package dev.memtally.live.adb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.live.Children;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;

/** Runs the adb client, without a shell. Every call may take seconds. */
public final class Adb {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final int MAX_OUTPUT_BYTES = 16 << 20;

    /** Starts the client with these arguments. */
    public interface Client {
        Process start(List<String> arguments) throws IOException;
    }

    /** What a command that ended gave. Devices before Android 7 always give status 0. */
    record Reply(int status, String output, String errors) {
        boolean isSuccess() {
            return status == 0;
        }

        /** The first line that says what went wrong; those with a star only tell that adb's server is starting. */
        String complaint() {
            return (errors + "\n" + output)
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty() && !line.startsWith("*"))
                    .findFirst()
                    .orElse("status " + status);
        }
    }

    private final Client client;

    public Adb(Client client) {
        this.client = client;
    }

    public static Adb at(Path program) {
        return new Adb(arguments -> {
            var command = new ArrayList<>(List.of(program.toAbsolutePath().toString()));
            command.addAll(arguments);
            var builder = new ProcessBuilder(command);
            // adb would pass it on to the device as a filter.
            builder.environment().remove("ANDROID_LOG_TAGS");
            try {
                return Children.start(builder);
            } catch (IOException failure) {
                throw new AdbException(program + " cannot be run. Choose the adb of Android's platform tools.");
            }
        });
    }

    public List<DeviceEntry> devices() throws IOException {
        Reply reply = run(List.of("devices", "-l"));
        if (!reply.isSuccess() || !reply.output().contains(DeviceEntry.HEADING)) {
            throw new AdbException("`adb devices` failed (" + reply.complaint() + "). Try it in a terminal.");
        }
        return DeviceEntry.listedIn(reply.output());
    }

    public Device device(DeviceEntry entry) {
        return new Device(this, entry.serial(), entry.name());
    }

    /** The device with this serial, or else the only one. It is ready for use. */
    public Device choose(Optional<String> serial) throws IOException {
        List<DeviceEntry> all = devices();
        if (all.isEmpty()) {
            throw new AdbException(DeviceEntry.NONE);
        }
        String listed = all.stream().map(DeviceEntry::serial).collect(Collectors.joining(", "));
        List<DeviceEntry> meant = all.stream()
                .filter(entry -> serial.map(entry.serial()::equals).orElse(true))
                .toList();
        if (meant.isEmpty()) {
            throw new AdbException("There is no device " + serial.orElseThrow() + ". adb sees: " + listed + ".");
        }
        if (meant.size() > 1) {
            throw new AdbException("There are several devices. Choose one with --serial: " + listed + ".");
        }
        DeviceEntry entry = meant.get(0);
        if (!entry.isReady()) {
            throw new AdbException(entry.sentence());
        }
        return device(entry);
    }

    Process start(List<String> arguments) throws IOException {
        Process process = client.start(arguments);
        process.getOutputStream().close();
        return process;
    }

    Reply run(List<String> arguments) throws IOException {
        Process process = start(arguments);
        return outcomeOf(process, drain(process.getInputStream()), drain(process.getErrorStream()));
    }

    /** Waits for a process to end, and ends it if it does not. */
    static Reply outcomeOf(Process process, Future<String> output, Future<String> errors) throws IOException {
        try {
            if (!process.waitFor(TIMEOUT.toSeconds(), TimeUnit.SECONDS)) {
                throw new TimeoutException();
            }
            return new Reply(
                    process.exitValue(),
                    output.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS),
                    errors.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS));
        } catch (TimeoutException | ExecutionException silence) {
            throw new AdbException("adb gave no answer. Plug the device in again.");
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            process.destroyForcibly();
        }
    }

    /** Each pipe needs a thread of its own: a full one would stop the process. */
    static Future<String> drain(InputStream pipe) {
        var text = new FutureTask<>(() -> new String(pipe.readNBytes(MAX_OUTPUT_BYTES), UTF_8));
        var thread = new Thread(text, "adb output");
        thread.setDaemon(true);
        thread.start();
        return text;
    }
}
