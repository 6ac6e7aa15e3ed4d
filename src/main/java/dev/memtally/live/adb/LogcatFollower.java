package dev.memtally.live.adb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.format.angle.AngleLogReader;
import dev.memtally.live.Feed;
import dev.memtally.live.adb.Adb.Reply;
import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Keeps logcat running. Its exit status does not tell a pulled cable from an end, so every end is a disconnect. */
final class LogcatFollower implements LogSplicer.Output {
    private static final List<String> COMMAND = List.of("logcat", "-v", "threadtime", "-v", "epoch", "-v", "usec");

    /** No {@code --pid}, which would hide the app's death and miss its restart. */
    private static final List<String> FILTER =
            List.of("-s", "ANGLE:V", "ActivityManager:I", "Zygote:I", "chatty:V", "GraphicsEnvironment:V");

    /** Android 7, the first whose logcat prints epoch times. */
    private static final int FIRST_SDK = 24;

    private static final Duration RETRY = Duration.ofMillis(400);

    private final Device device;
    private final Feed feed;
    private final DeviceClock clock;
    private final DeviceStatus status;
    private final Set<Long> reporters = ConcurrentHashMap.newKeySet();
    private final byte[] buffer = new byte[64 << 10];
    private LogSplicer splicer;
    private Optional<String> bootId = Optional.empty();
    private boolean wasRefused;

    LogcatFollower(Device device, Feed feed, DeviceClock clock, DeviceStatus status) {
        this.device = device;
        this.feed = feed;
        this.clock = clock;
        this.status = status;
        splicer = new LogSplicer(this);
    }

    /** The pids that ANGLE has written under since the device booted. Any thread may read it. */
    Set<Long> reporters() {
        return reporters;
    }

    void run() throws IOException, InterruptedException {
        do {
            try {
                device.checkReady();
                if (device.isOlderThan(FIRST_SDK)) {
                    status.deviceIsThere();
                    feed.note("The log is not recorded: that needs Android 7 or later.");
                    return;
                }
                noticeReboot();
                stream(splicer.hasLines() ? resume() : start());
            } catch (AdbException away) {
                if (!feed.isStopped()) {
                    status.deviceIsAway(away.getMessage() + " Recording goes on when it is back.");
                }
            }
        } while (feed.sleep(RETRY));
    }

    @Override
    public void lines(byte[] lines, Moment last) throws IOException {
        feed.log(lines, 0, lines.length);
        clock.sawInLog(last);
    }

    @Override
    public void reporter(long pid) {
        reporters.add(pid);
    }

    @Override
    public void mark(Mark.Kind kind, Moment moment, String text) throws IOException {
        feed.mark(kind, moment, text);
    }

    /** After a reboot the pids mean other processes, and the log starts anew, perhaps at an earlier time. */
    private void noticeReboot() throws IOException, InterruptedException {
        Optional<String> current = device.bootId();
        if (bootId.isPresent() && current.isPresent() && !current.equals(bootId)) {
            mark(Mark.Kind.GAP, clock.read(device), "The device rebooted; its last lines before that may be missing.");
            if (splicer.hasLines()) {
                byte[] divider = (AngleLogReader.REBOOT_DIVIDER + "\n").getBytes(UTF_8);
                feed.log(divider, 0, divider.length);
            }
            splicer = new LogSplicer(this);
            reporters.clear();
        }
        bootId = current.or(() -> bootId);
    }

    private Process start(String... options) throws IOException {
        return device.start(Stream.of(COMMAND, List.of(options), FILTER)
                .flatMap(List::stream)
                .toList());
    }

    private Process resume() throws IOException, InterruptedException {
        Optional<String> time = splicer.resumeTime(clock.read(device));
        if (time.isPresent()) {
            return start("-T", time.get());
        }
        Process dump = start("-d");
        try {
            splicer.rehearse(dump.getInputStream());
        } finally {
            dump.destroyForcibly();
        }
        // A dump that the link cut short would have old lines taken for new.
        device.checkReady();
        return start();
    }

    private void stream(Process logcat) throws IOException {
        try {
            Future<String> errors = Adb.drain(logcat.getErrorStream());
            boolean gaveAnything = pump(logcat.getInputStream());
            Reply end = Adb.outcomeOf(logcat, CompletableFuture.completedFuture(""), errors);
            wasRefused = !gaveAnything && !end.errors().isBlank();
            throw wasRefused
                    ? new AdbException("logcat does not run on " + device.name() + " (" + end.complaint() + ").")
                    : device.lost();
        } finally {
            logcat.destroyForcibly();
            splicer.interrupted();
        }
    }

    private boolean pump(InputStream log) throws IOException {
        if (!wasRefused) {
            status.deviceIsThere();
        }
        boolean gaveAnything = false;
        for (int length = readFrom(log); length > 0; length = readFrom(log)) {
            if (wasRefused && !gaveAnything) {
                status.deviceIsThere();
            }
            gaveAnything = true;
            splicer.accept(buffer, length);
        }
        return gaveAnything;
    }

    private int readFrom(InputStream log) {
        try {
            return log.read(buffer);
        } catch (IOException closedByStop) {
            return -1;
        }
    }
}
