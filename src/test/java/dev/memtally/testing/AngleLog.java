package dev.memtally.testing;

import dev.memtally.format.InputException;
import dev.memtally.model.Capture;
import dev.memtally.model.gpu.GpuLog;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Writes a threadtime logcat in which processes report as ANGLE does, faults in its running totals included. */
public final class AngleLog {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("MM-dd HH:mm:ss.SSS", Locale.ROOT);

    private final List<String> lines = new ArrayList<>(List.of("--------- beginning of main"));
    private LocalDateTime now = LocalDateTime.of(2026, 3, 14, 10, 0);

    /** The text of a callback. */
    public static String callback(String event, long size, String type, long id, long handle, long total) {
        return String.format(
                Locale.ROOT,
                "INFO: %9s: size=%10s; type=%-15s; heapIdx=0; id=%x; handle=%x: Total=%10s",
                event,
                Long.toUnsignedString(size),
                type,
                id,
                handle,
                Long.toUnsignedString(total));
    }

    public App start(int pid, String name) {
        line(1480, 1530, "ActivityManager", "Start proc " + pid + ":" + name + "/u0a1 for top-activity {}");
        return new App(pid, name);
    }

    /** Each line takes a millisecond. */
    public void line(int pid, int tid, String tag, String message) {
        lines.add(String.format(Locale.ROOT, "%s %5d %5d I %-8s: %s", STAMP.format(now), pid, tid, tag, message));
        waitMillis(1);
    }

    public void waitMillis(long millis) {
        now = now.plus(millis, ChronoUnit.MILLIS);
    }

    /** Drops the lines that some steps write. */
    public void lose(Runnable steps) {
        int kept = lines.size();
        steps.run();
        lines.subList(kept, lines.size()).clear();
    }

    public List<String> lines() {
        return lines;
    }

    public String text() {
        return String.join("\n", lines) + "\n";
    }

    public Capture read() throws InputException {
        return Inputs.read(text());
    }

    public GpuLog log() throws InputException {
        return read().gpuLog().orElseThrow();
    }

    /** What a process needs in order to release an object. */
    public record Held(boolean isImport, String type, long id, long handle, long size) {}

    public final class App {
        private final Map<Long, Integer> references = new HashMap<>();
        private final Map<String, Long> totals = new HashMap<>();
        private final Map<String, Long> maxima = new HashMap<>();
        private final Set<String> types = new LinkedHashSet<>();
        private final int pid;
        private final String name;
        private boolean releasesAsZero;
        private long handles = 0xb400007000000000L;

        private App(int pid, String name) {
            this.pid = pid;
            this.name = name;
        }

        public App withReleasesOfSizeZero() {
            releasesAsZero = true;
            return this;
        }

        public Held allocate(String type, long id, long size) {
            return acquire(new Held(false, type, id, handles += 16, size));
        }

        public Held importBuffer(long id, long size) {
            return acquire(new Held(true, "Device Memory", id, handles += 16, size));
        }

        public void release(Held held) {
            references.merge(held.id, -1, Integer::sum);
            long size = releasesAsZero ? 0 : held.size;
            say(callback(
                    held.isImport ? "Un-Import" : "Free", size, held.type, held.id, held.handle, add(held, -size)));
        }

        public void fail(String type, long size) {
            say(callback("allocFail", size, type, 0, 0, 0));
        }

        public void call(String function) {
            say("EVENT: " + function + "(context = 1)");
        }

        public void stats() {
            say("INFO: GPU Memory Totals:       " + figures(""));
            say("INFO: Sub-Totals per type:");
            types.forEach(type -> say(String.format("INFO: - Type=%15s:  %s", type, figures(type))));
        }

        public void say(String message) {
            line(pid, pid + 27, "ANGLE", message);
        }

        public void die() {
            line(1480, 1530, "ActivityManager", "Process " + name + " (pid " + pid + ") has died: cch CRE");
        }

        private Held acquire(Held held) {
            long total = references.merge(held.id, 1, Integer::sum) > 1 ? 0 : add(held, held.size);
            say(callback(held.isImport ? "Import" : "Allocate", held.size, held.type, held.id, held.handle, total));
            return held;
        }

        private long add(Held held, long bytes) {
            types.add(held.type);
            for (String key : List.of(held.isImport + "", held.isImport + held.type)) {
                maxima.merge(key, totals.merge(key, bytes, Long::sum), Math::max);
            }
            return totals.get(held.isImport + held.type);
        }

        private String figures(String type) {
            return "Allocated=" + figures(false, type) + ";  Imported=" + figures(true, type);
        }

        private String figures(boolean isImport, String type) {
            return String.format(
                    "%10s (max=%10s)",
                    Long.toUnsignedString(totals.getOrDefault(isImport + type, 0L)),
                    Long.toUnsignedString(maxima.getOrDefault(isImport + type, 0L)));
        }
    }
}
