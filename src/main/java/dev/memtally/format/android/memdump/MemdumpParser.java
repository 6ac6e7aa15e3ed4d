package dev.memtally.format.android.memdump;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.AddressRange;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.format.mappings.MappingClassifier;
import dev.memtally.model.Tree;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chromium's memdump: a line for each mapping under {@code [ PID=1234]}, or with -a a line for each process. */
public final class MemdumpParser implements ReportParser {
    private final ReportLines lines;
    private final Readings readings;
    private final MappingClassifier classifier = new MappingClassifier();
    private @Nullable AppReading app;
    private @Nullable MemdumpProcess process;
    private boolean isShortForm;
    private int statedAppSize;

    public MemdumpParser(ReportLines lines, Readings readings) {
        this.lines = lines;
        this.readings = readings;
    }

    public static boolean startsAt(String line) {
        return skipTitle(new Words(line)) || isShortHeader(line);
    }

    @Override
    public boolean accept(String line) {
        Words words = lines.words();
        AddressRange range = AddressRange.read(words);
        if (range != null) {
            acceptMapping(MemdumpLine.read(range, words), line);
            return true;
        }
        words = lines.words();
        if (isShortForm && words.hasNumberNext()) {
            acceptShortRow(new Words(line));
        } else if (process != null && (AddressRange.mayStart(line) || line.contains(" private="))) {
            readings.lost(Readings.DAMAGED_LINE);
        } else if (isShortHeader(line)) {
            finish();
            isShortForm = true;
        } else if (skipTitle(words)) {
            startProcess(words.number());
        } else {
            return false;
        }
        return true;
    }

    @Override
    public void finish() {
        closeProcess();
        if (app != null) {
            if (app.size() < statedAppSize) {
                readings.lost("memdump was given " + statedAppSize + " processes, and not all of them are here.");
            }
            app.publish();
        }
        app = null;
        statedAppSize = 0;
    }

    private static boolean skipTitle(Words words) {
        return words.skip("[") && words.skip("PID=");
    }

    // pid  private  shared_app  shared_other (KB)
    private static boolean isShortHeader(String line) {
        var words = new Words(line);
        return words.skip("pid") && words.skip("private") && words.skip("shared_app") && words.skip("shared_other");
    }

    private void startProcess(long pid) {
        closeProcess();
        isShortForm = false;
        if (pid == Tree.ABSENT) {
            readings.lost("A process's title is damaged or cut off, and its mappings are left out.");
        } else {
            appFor(pid);
            process = new MemdumpProcess(pid, classifier);
        }
    }

    private void acceptMapping(@Nullable MemdumpLine mapping, String line) {
        if (mapping == null || process == null) {
            readings.lost(Readings.DAMAGED_LINE);
            return;
        }
        // A whole dump ends with a bitmap, or with one of the kernel's own mappings, such as [vectors].
        if (!lines.isWhole() && !line.stripTrailing().endsWith("]")) {
            readings.lost("The memdump text stops within a line, so mappings may be missing.");
        }
        statedAppSize = Math.max(statedAppSize, mapping.appSize());
        process.add(mapping);
    }

    /** In KiB. The third figure is the process's share; only the very first memdump printed the full amount. */
    private void acceptShortRow(Words words) {
        long pid = words.number();
        long privateBytes = words.kibibytes();
        long share = words.kibibytes();
        long sharedOther = words.kibibytes();
        boolean isCut = !lines.isWhole() && sharedOther % Readings.PAGE_BYTES != 0;
        if (pid == Tree.ABSENT || sharedOther == Tree.ABSENT || isCut) {
            readings.lost(Readings.DAMAGED_LINE);
            return;
        }
        // Editors and pastes leave out the last line end far more often than so short a text is cut.
        if (!lines.isWhole() && sharedOther != 0) {
            readings.report().warn("The last line has no line end. Its last figure is taken to be whole.");
        }
        var total =
                new Split((double) privateBytes, Split.UNKNOWN, Split.UNKNOWN, (double) share, (double) sharedOther);
        appFor(pid).add(pid, total, Map.of());
    }

    /** A process that comes again is a later reading. */
    private AppReading appFor(long pid) {
        if (app != null && app.has(pid)) {
            finish();
        }
        if (app == null) {
            app = new AppReading(readings);
        }
        return app;
    }

    private void closeProcess() {
        if (process != null && app != null) {
            process.publish(readings, app);
        }
        process = null;
    }
}
