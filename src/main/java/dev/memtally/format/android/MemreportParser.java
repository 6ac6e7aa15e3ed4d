package dev.memtally.format.android;

import dev.memtally.model.Limits;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * memreport's blocks, in MiB: one for each process, then the app's totals under no header. Where the header has the
 * unevictable columns, shared_app is already the process's share; in the older form below it is the full amount.
 *
 * <pre>
 * ,Process 1,private,shared_app,shared_other,
 * ,Total,91.7734375,54.71875,46.06640625,
 * ,Process 2,private,shared_app,shared_other,
 * ,Total,20.5859375,54.71875,21.16796875,
 * ,Total,167.078125,
 * </pre>
 */
final class MemreportParser implements ReportParser {
    static final String PRIVATE = "private";
    private static final String SHARED_APP = "shared_app";
    private static final String UNEVICTABLE = "private_unevictable";
    private static final double MIB = 1 << 20;

    /** A row of the totals block has no more figures than this, and a process's row always has. */
    private static final int TOTALS_WIDTH = 2;

    private final ReportLines lines;
    private final Readings readings;
    private final Sheet sheet;
    private final SheetNumbers numbers;
    private @Nullable AppReading app;
    private List<String> headings = List.of();
    private long pid;
    private Map<String, Split> block = new LinkedHashMap<>();
    private int longestBlock;
    private int totalsCount;

    MemreportParser(ReportLines lines, Readings readings, Sheet sheet, SheetNumbers numbers) {
        this.lines = lines;
        this.readings = readings;
        this.sheet = sheet;
        this.numbers = numbers;
    }

    static boolean isHeader(List<String> padded) {
        List<String> cells = unpadded(padded);
        return Sheet.hasCell(cells, PRIVATE) && headingsOf(cells).contains(SHARED_APP) && pidIn(cells) != Tree.ABSENT;
    }

    @Override
    public boolean accept(String line) {
        List<String> cells = unpadded(sheet.cells(line));
        if (isHeader(cells)) {
            startBlock(cells);
        } else if (app == null || cells.size() < 2) {
            return false;
        } else if (mayBeCut(line, cells)) {
            readings.lost(Readings.UNENDED_NUMBER);
        } else {
            double[] bytes = cells.stream()
                    .skip(1)
                    .mapToDouble(cell -> numbers.parse(cell) * MIB)
                    .toArray();
            acceptRow(app, Category.spelled(cells.get(0)), bytes);
        }
        return true;
    }

    @Override
    public void finish() {
        if (app != null) {
            closeBlock(app);
            // The older memreport prints no totals for three or more processes.
            boolean areTotalsDue = app.size() == 2 || (app.size() > 2 && headings.contains(UNEVICTABLE));
            if ((areTotalsDue || totalsCount > 0) && totalsCount < longestBlock) {
                readings.lost("The memreport CSV lacks some or all of its totals block, so it may be cut off.");
            }
            app.publish();
        }
        app = null;
        longestBlock = 0;
        totalsCount = 0;
    }

    private static List<String> unpadded(List<String> cells) {
        int start = 0;
        int end = cells.size();
        while (start < end && cells.get(start).isEmpty()) {
            start++;
        }
        while (start < end && cells.get(end - 1).isEmpty()) {
            end--;
        }
        return cells.subList(start, end);
    }

    private static long pidIn(List<String> header) {
        return new Words(header.get(0)).numberAfter("Process");
    }

    /** Only an empty row of the totals block has no final comma, and its second figure is not used. */
    private boolean mayBeCut(String line, List<String> cells) {
        boolean isUnused = totalsCount > 0 && cells.size() == 1 + TOTALS_WIDTH;
        return !lines.isWhole() && line.endsWith(cells.get(cells.size() - 1)) && !isUnused;
    }

    private void startBlock(List<String> header) {
        long next = pidIn(header);
        if (app != null && (next == pid || app.has(next))) {
            finish();
        } else if (app != null) {
            closeBlock(app);
        }
        app = app == null ? new AppReading(readings) : app;
        pid = next;
        headings = headingsOf(header);
    }

    private static List<String> headingsOf(List<String> header) {
        return header.stream()
                .skip(1)
                .map(heading -> heading.toLowerCase(Locale.ROOT).replace(' ', '_'))
                .toList();
    }

    private void acceptRow(AppReading reading, String label, double[] bytes) {
        // A category that matched nothing has a zero too few in the later form.
        boolean isZero = bytes.length > TOTALS_WIDTH && Arrays.stream(bytes).allMatch(figure -> figure == 0);
        if (!Arrays.stream(bytes).allMatch(figure -> figure <= Limits.MAX_VALUE)) {
            readings.lost(Readings.DAMAGED_LINE);
        } else if (bytes.length <= TOTALS_WIDTH && (totalsCount > 0 || block.containsKey(label))) {
            totalsCount++;
            reading.printedFootprint(label, bytes[0]);
        } else if (totalsCount > 0 || (bytes.length != headings.size() && !isZero)) {
            readings.lost(Readings.DAMAGED_LINE);
        } else if (block.putIfAbsent(label, splitOf(Arrays.copyOf(bytes, headings.size()))) != null) {
            readings.report().warn("A category is listed twice for a process; its first row is used.");
        }
    }

    private Split splitOf(double[] bytes) {
        boolean isShare = headings.contains(UNEVICTABLE);
        double sharedApp = column(bytes, SHARED_APP);
        return new Split(
                column(bytes, PRIVATE),
                column(bytes, UNEVICTABLE),
                isShare ? Split.UNKNOWN : sharedApp,
                isShare ? sharedApp : Split.UNKNOWN,
                column(bytes, "shared_other"));
    }

    private double column(double[] bytes, String heading) {
        return headings.contains(heading) ? bytes[headings.indexOf(heading)] : Split.UNKNOWN;
    }

    private void closeBlock(AppReading reading) {
        Split total = block.get(Category.TOTAL.label());
        if (total == null) {
            readings.lost("A process has no Total row, and is left out.");
        } else {
            if (block.size() < longestBlock) {
                readings.lost("A process lacks some of the categories that another has.");
            }
            longestBlock = Math.max(longestBlock, block.size());
            readings.put(pid, View.MAPPINGS, new MemreportPartition(block, readings.report()).toTree());
            reading.add(pid, total, block);
        }
        block = new LinkedHashMap<>();
    }
}
