package dev.memtally.format.android.meminfo;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.Report;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.model.Metric;
import dev.memtally.model.Moment;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import org.jspecify.annotations.Nullable;

/** {@code dumpsys meminfo}: any number of dumps, each with processes, the whole device, or both. */
public final class MeminfoParser implements ReportParser {
    private static final String TITLE = "Applications Memory Usage";
    private static final String PROCESS_TITLE = "** MEMINFO in pid";
    private static final String NO_PROCESS = "No process found for:";
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final ReportLines lines;
    private final Readings readings;
    private @Nullable ReportParser part;

    public MeminfoParser(ReportLines lines, Readings readings) {
        this.lines = lines;
        this.readings = readings;
    }

    public static boolean startsAt(String line) {
        return Words.starts(line, TITLE)
                || Words.starts(line, PROCESS_TITLE)
                || Words.starts(line, NO_PROCESS)
                || MeminfoDevice.startsAt(line);
    }

    @Override
    public boolean accept(String line) {
        Words words = lines.words();
        if (words.skip(TITLE)) {
            finish();
            readings.next();
        } else if (words.skip("Uptime:")) {
            acceptUptime(words.number());
        } else if (words.skip(PROCESS_TITLE)) {
            startProcess(words);
        } else if (words.skip(NO_PROCESS)) {
            readings.report().adviseOfNoData("dumpsys meminfo found no process for " + words.rest() + ".");
        } else if (words.skip("*** SERVICE") && line.contains("DUMP TIMEOUT")) {
            readings.lost("dumpsys gave up before meminfo was done. Give it longer: dumpsys -t 60 meminfo");
        } else {
            if (MeminfoDevice.startsAt(line) && !(part instanceof MeminfoDevice)) {
                start(new MeminfoDevice(lines, readings));
            }
            return part != null && part.accept(line);
        }
        return true;
    }

    @Override
    public void finish() {
        if (part != null) {
            part.finish();
        }
        part = null;
    }

    private void acceptUptime(long millis) {
        if (part == null && millis != Tree.ABSENT && millis <= Long.MAX_VALUE / NANOS_PER_MILLI) {
            readings.current().at(Moment.sinceBoot(millis * NANOS_PER_MILLI));
        }
    }

    // 4321 [com.example.app] **
    private void startProcess(Words title) {
        finish();
        long pid = title.number();
        if (pid == Tree.ABSENT) {
            readings.lost(Readings.DAMAGED_LINE);
            return;
        }
        String name = title.skip("[") ? title.rest() : "";
        readings.report().name(ProcessInfo.named(pid, name.substring(0, Math.max(name.lastIndexOf(']'), 0))));
        readings.nextIfRepeated(pid, View.OS);
        start(new MeminfoProcess(lines, readings, pid));
    }

    private void start(ReportParser next) {
        finish();
        part = next;
        Report report = readings.report();
        report.absent(
                "dumpsys meminfo prints shared memory only when asked for all details: dumpsys meminfo -a PACKAGE",
                Metric.SHARED);
        report.absent(
                "The device's list has one total for each process. Capture dumpsys meminfo -a PACKAGE for more.",
                Metric.PRIVATE,
                Metric.UNNAMED_RESIDENT);
        report.absent(
                "Before Android 11, RSS follows only from the details: dumpsys meminfo -a PACKAGE", Metric.RESIDENT);
    }
}
