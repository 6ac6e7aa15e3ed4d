package dev.memtally.live.adb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.format.InputException;
import dev.memtally.live.Dump;
import dev.memtally.live.Feed;
import dev.memtally.live.LiveException;
import dev.memtally.model.Capture;
import dev.memtally.model.Moment;
import dev.memtally.model.ProcessInfo;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Polls the GPU driver's totals, and the memory of each process of one app, which is looked up anew each time. */
final class MemoryPoller {
    private static final String GPUMEM_TITLE = "Memory snapshot for GPU";
    private static final String MEMINFO_TITLE = "** MEMINFO in pid";
    private static final String PROCESS_GONE = "No process found";

    private final Device device;
    private final Optional<String> app;
    private final Feed feed;
    private final DeviceClock clock;
    private final DeviceStatus status;
    private final Set<Long> reporters;
    private final Set<String> notes = new HashSet<>();

    MemoryPoller(
            Device device,
            Optional<String> app,
            Feed feed,
            DeviceClock clock,
            DeviceStatus status,
            Set<Long> reporters) {
        this.device = device;
        this.app = app;
        this.feed = feed;
        this.clock = clock;
        this.status = status;
        this.reporters = reporters;
    }

    void run() throws IOException, InterruptedException {
        while (feed.awaitPoll()) {
            try {
                poll();
            } catch (AdbException away) {
                // The log's thread says why. Half a poll is not kept, as it would look like memory that was freed.
            }
        }
    }

    private void poll() throws IOException, InterruptedException {
        Map<Long, String> names = device.processNames();
        Moment moment = clock.read(device);
        Map<String, String> files = new LinkedHashMap<>();
        String gpumem = device.wholeOutputOf("dumpsys", "gpu", "--gpumem");
        if (gpumem.contains(GPUMEM_TITLE)) {
            files.put(Dump.GPUMEM.fileName(moment), gpumem);
        } else {
            noteOnce(
                    "`dumpsys gpu --gpumem` gave no totals. They need Android 12 or later, and a driver that reports.");
        }
        for (long pid : app.isPresent() ? pidsOf(app.get(), names) : List.<Long>of()) {
            meminfoOf(pid).ifPresent(meminfo -> files.put(Dump.MEMINFO.fileName(moment, pid), meminfo));
        }
        for (Map.Entry<String, String> file : files.entrySet()) {
            save(file.getKey(), file.getValue(), names);
        }
        // The log itself names only the processes that started within its reach.
        for (long pid : reporters) {
            feed.name(pid, names.getOrDefault(pid, ""));
        }
    }

    private List<Long> pidsOf(String packageName, Map<Long, String> names) throws IOException {
        List<Long> pids = names.isEmpty()
                ? device.pidsOf(packageName)
                : names.entrySet().stream()
                        .filter(process -> Device.packageOf(process.getValue()).equals(packageName))
                        .map(Map.Entry::getKey)
                        .toList();
        status.sayOfApp(pids.isEmpty() ? packageName + " is not running. Start it on the device." : "");
        return pids;
    }

    /** {@code -a} adds shared memory. {@code --local} keeps the app from collecting garbage at each poll. */
    private Optional<String> meminfoOf(long pid) throws IOException {
        String meminfo = device.wholeOutputOf("dumpsys", "meminfo", "-a", "--local", Long.toString(pid));
        if (!meminfo.contains(MEMINFO_TITLE) && !meminfo.contains(PROCESS_GONE)) {
            noteOnce("`dumpsys meminfo` gave no figures for the app.");
        }
        return Optional.of(meminfo).filter(text -> text.contains(MEMINFO_TITLE));
    }

    private void save(String fileName, String text, Map<Long, String> names) throws LiveException {
        try {
            Capture saved = feed.save(fileName, text.getBytes(UTF_8));
            for (ProcessInfo process : saved.processes()) {
                feed.name(process.pid(), names.getOrDefault(process.pid(), ""));
            }
        } catch (InputException unreadable) {
            noteOnce("Some of dumpsys's answers could not be read, and were left out.");
        }
    }

    private void noteOnce(String sentence) throws LiveException {
        if (notes.add(sentence)) {
            feed.note(sentence);
        }
    }
}
