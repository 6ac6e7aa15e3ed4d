package dev.memtally.format.android;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.Columns;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.model.Attribute;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * procrank's table. Its TOTAL row is not used: it is rounded differently, and outlives rows that someone cut out.
 *
 * <pre>
 *   PID    oom       Vss      Rss      Pss      Uss  cmdline
 *   929   -900  7805100K  269040K  136427K   92812K  system_server
 * </pre>
 */
final class ProcrankParser implements ReportParser {
    private final ReportLines lines;
    private final Readings readings;

    /** Null outside a table. */
    private @Nullable Columns columns;

    private boolean hasOomColumn;

    ProcrankParser(ReportLines lines, Readings readings) {
        this.lines = lines;
        this.readings = readings;
    }

    static boolean startsAt(String line) {
        return Words.starts(line, "PID") && Words.ends(line, "cmdline");
    }

    @Override
    public boolean accept(String line) {
        Words words = lines.words();
        if (startsAt(line)) {
            startTable(Words.splitInLowerCase(line));
        } else if (isTotal(line)) {
            columns = null;
        } else if (columns != null && words.hasDigitNext()) {
            acceptRow(columns);
        } else if (words.skip("RAM:")) {
            // RAM: 3855820K total, 1754460K free, ...
            long totalBytes = words.kibibytes();
            if (totalBytes != Tree.ABSENT) {
                readings.tree(ProcessInfo.ALL, View.KERNEL).set(Tree.ROOT, Metric.TOTAL_RAM, totalBytes);
            }
        } else {
            return false;
        }
        return true;
    }

    @Override
    public void finish() {
        if (columns != null) {
            readings.lost("The procrank table ends before its TOTAL row, so processes may be missing.");
        }
        columns = null;
    }

    //            883746K  703352K  TOTAL
    private static boolean isTotal(String line) {
        return Words.ends(line, "TOTAL") && Words.ends(new Words(line).next(), "K");
    }

    private void startTable(List<String> headings) {
        finish();
        readings.next();
        if (headings.contains("wrss")) {
            readings.lost("This is a working set (procrank -w), not resident memory; run procrank without -w.");
            return;
        }
        hasOomColumn = headings.contains("oom");
        columns = new Columns(headings.stream()
                .filter(heading -> !List.of("pid", "oom", "cmdline").contains(heading))
                .toList());
        readings.report()
                .absent(
                        "procrank has a few totals for each process. Capture showmap PID or /proc/PID/smaps for more.",
                        Metric.SHARED,
                        Metric.UNNAMED_RESIDENT);
    }

    private void acceptRow(Columns figures) {
        Words words = lines.words();
        long pid = words.number();
        boolean hasStart = pid != Tree.ABSENT && (!hasOomColumn || words.signedNumber() != Tree.ABSENT);
        long[] bytes = hasStart ? figures.read(words) : null;
        if (bytes == null) {
            readings.lost(Readings.DAMAGED_LINE);
        } else if (readings.has(pid, View.OS)) {
            readings.report().warn("A process is listed twice; its first row is used.");
        } else {
            var totals = new TreeBuilder(1);
            figures.set(totals, Tree.ROOT, bytes);
            addProcess(pid, totals.build(), words.rest());
        }
    }

    private void addProcess(long pid, Tree totals, String commandLine) {
        if (totals.has(Metric.RESIDENT)
                && totals.value(Tree.ROOT, Metric.PSS) > totals.value(Tree.ROOT, Metric.RESIDENT)) {
            readings.report().warn("A process has more PSS than RSS, which cannot be: this procrank miscounts.");
        }
        readings.put(pid, View.OS, totals.withAttributes(node -> List.of(new Attribute("Command line", commandLine))));
        readings.report().name(processOf(pid, commandLine));
    }

    // /usr/lib/chromium/chromium --type=renderer --lang=en-US
    private static ProcessInfo processOf(long pid, String commandLine) {
        int options = commandLine.indexOf(" -");
        var words = new Words(commandLine);
        return new ProcessInfo(
                pid,
                options < 0 ? commandLine : commandLine.substring(0, options),
                words.skipPast(" --type=") ? List.of(words.next()) : List.of(),
                false);
    }
}
