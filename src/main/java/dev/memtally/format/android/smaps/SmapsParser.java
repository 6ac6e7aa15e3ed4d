package dev.memtally.format.android.smaps;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.AddressRange;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.format.mappings.MappingClassifier;
import dev.memtally.format.mappings.MappingsBuilder;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** {@code /proc/PID/smaps} and {@code smaps_rollup}, of one process or of several one after another. */
public final class SmapsParser implements ReportParser {
    private final ReportLines lines;
    private final Readings readings;
    private final MappingClassifier classifier = new MappingClassifier();

    /** The pid that the last title or the file's name gave. */
    private OptionalLong statedPid;

    private boolean hasTitle;
    private long nextMadeUpPid;
    private @Nullable OpenProcess process;
    private @Nullable SmapsRecord open;

    public SmapsParser(ReportLines lines, Readings readings) {
        this.lines = lines;
        this.readings = readings;
        statedPid = PidInName.of(readings.report().inputName());
    }

    public static boolean startsAt(String line) {
        return isTitle(line) ? line.contains("smaps") : SmapsRecord.startedBy(line) != null;
    }

    @Override
    public boolean accept(String indented) {
        String line = indented.stripLeading();
        int keyLength = SmapsRecord.keyLength(line);
        if (keyLength > 0) {
            if (open != null && !open.addField(line, keyLength, lines.isWhole())) {
                readings.lost(Readings.DAMAGED_LINE);
            }
            return true;
        }
        SmapsRecord started = SmapsRecord.startedBy(line);
        if (started != null) {
            start(started);
        } else if (isTitle(line)) {
            closeProcess();
            statedPid = PidInName.of(
                    line.substring("==> ".length(), line.lastIndexOf("<==")).strip());
            hasTitle = true;
        } else if (!lines.isWhole() && (AddressRange.mayStart(line) || line.startsWith("=="))) {
            readings.lost(Readings.DAMAGED_LINE);
        }
        return started != null;
    }

    @Override
    public void finish() {
        closeProcess();
    }

    // ==> /proc/123/smaps <==
    private static boolean isTitle(String line) {
        return Words.starts(line, "==> ") && line.contains(" <==");
    }

    private void start(SmapsRecord started) {
        // Plain cat leaves nothing between processes, but within one the addresses only rise.
        boolean isNextProcess = open != null
                && (open.isRollup()
                        || started.isRollup()
                        || (!hasTitle && Long.compareUnsigned(started.range.start(), open.range.start()) < 0));
        if (isNextProcess) {
            closeProcess();
        }
        if (process == null) {
            process = new OpenProcess(nextPid(), started.isRollup());
        } else if (open != null) {
            process.add(open);
        }
        open = started;
    }

    private long nextPid() {
        if (statedPid.isEmpty() && nextMadeUpPid == 1) {
            readings.report()
                    .advise("The text does not say which processes these are, so they are numbered from 0. "
                            + "To keep their pids, save it with: tail -n +1 /proc/{PID,PID}/smaps");
        }
        return statedPid.isPresent() ? statedPid.getAsLong() : nextMadeUpPid++;
    }

    private void closeProcess() {
        if (process != null && open != null) {
            process.close(open);
        }
        process = null;
        open = null;
    }

    /** The mappings so far of one process. They all have the same keys, which tells when one is not whole. */
    private final class OpenProcess {
        private final long pid;
        private final boolean isRollup;
        private final MappingsBuilder mappings = new MappingsBuilder(classifier, SmapsRecord.METRICS);
        private int usualFigureCount = 1;
        private int fewestLines = Integer.MAX_VALUE;

        OpenProcess(long pid, boolean isRollup) {
            this.pid = pid;
            this.isRollup = isRollup;
            if (!isRollup || !readings.has(pid, View.MAPPINGS)) {
                readings.nextIfRepeated(pid, isRollup ? View.OS : View.MAPPINGS);
            }
        }

        void add(SmapsRecord mapping) {
            if (mapping.figureCount() == 0) {
                readings.lost("A mapping has no figures. /proc/PID/maps has none at all: capture /proc/PID/smaps.");
                return;
            }
            if (!mappings.isEmpty() && mapping.figureCount() != usualFigureCount) {
                readings.lost("A mapping lacks some of its figures.");
            }
            usualFigureCount = Math.max(usualFigureCount, mapping.figureCount());
            fewestLines = Math.min(fewestLines, mapping.lineCount());
            AddressRange range = mapping.range;
            mappings.add(range.start(), range.end(), mapping.name, range.isExecutable(), mapping.bytes);
        }

        void close(SmapsRecord last) {
            boolean lacksFigures = last.figureCount() < usualFigureCount;
            boolean lacksLines = !mappings.isEmpty() && last.lineCount() < fewestLines;
            if (lacksFigures || lacksLines || (mappings.isEmpty() && !last.reachesSwap())) {
                readings.lost("The smaps text is cut off within a mapping; what follows is missing.");
            }
            if (!lacksFigures) {
                add(last);
            }
            if (!mappings.isEmpty()) {
                publish(mappings.build());
            }
        }

        private void publish(Tree tree) {
            if (!isRollup) {
                readings.putProcess(pid, tree);
            } else if (!readings.has(pid, View.MAPPINGS)) {
                readings.put(pid, View.OS, MappingsBuilder.totalsOf(tree).build());
                readings.report()
                        .absent(
                                "smaps_rollup has totals only. Capture /proc/PID/smaps to see the mappings.",
                                Metric.UNNAMED_RESIDENT,
                                Metric.VIRTUAL_SIZE);
            }
        }
    }
}
