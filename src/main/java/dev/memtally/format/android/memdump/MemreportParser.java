package dev.memtally.format.android.memdump;

import static dev.memtally.format.android.memdump.MemreportHeader.PRIVATE;
import static dev.memtally.format.android.memdump.MemreportHeader.PRIVATE_UNEVICTABLE;
import static dev.memtally.format.android.memdump.MemreportHeader.SHARED_APP;
import static dev.memtally.format.android.memdump.MemreportHeader.SHARED_OTHER;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Sheet;
import dev.memtally.format.android.text.SheetNumbers;
import dev.memtally.model.Limits;
import dev.memtally.model.View;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * memreport's blocks, in MiB: one for each process, then the app's totals under no header. In the later form, which has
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
    private static final List<String> FIGURES = List.of(PRIVATE, PRIVATE_UNEVICTABLE, SHARED_APP, SHARED_OTHER);
    private static final double MIB = 1 << 20;

    private final ReportLines lines;
    private final Readings readings;
    private final Sheet sheet;
    private final SheetNumbers numbers;
    private @Nullable AppReading app;
    private @Nullable MemreportHeader header;
    private Map<String, Split> block = new LinkedHashMap<>();
    private boolean isLaterForm;
    private int longestBlock;
    private int totalsCount;

    MemreportParser(ReportLines lines, Readings readings, Sheet sheet, SheetNumbers numbers) {
        this.lines = lines;
        this.readings = readings;
        this.sheet = sheet;
        this.numbers = numbers;
    }

    @Override
    public boolean accept(String line) {
        List<String> cells = sheet.cells(line);
        MemreportHeader next = MemreportHeader.of(cells);
        if (next != null) {
            startBlock(next);
            return true;
        }
        return app != null && header != null && acceptRow(app, header, header.aligned(cells));
    }

    @Override
    public void finish() {
        closeBlock();
        if (app != null) {
            // The older memreport prints no totals for three or more processes.
            boolean areTotalsDue = app.size() == 2 || (app.size() > 2 && isLaterForm);
            if ((areTotalsDue || totalsCount > 0) && totalsCount < longestBlock) {
                readings.lost("The memreport CSV lacks some or all of its totals block, so it may be cut off.");
            }
            app.publish();
        }
        app = null;
        isLaterForm = false;
        longestBlock = 0;
        totalsCount = 0;
    }

    private void startBlock(MemreportHeader next) {
        closeBlock();
        if (app != null && app.has(next.pid())) {
            finish();
        }
        app = app == null ? new AppReading(readings) : app;
        header = next;
    }

    private boolean acceptRow(AppReading reading, MemreportHeader columns, List<String> row) {
        String label = columns.label(row);
        if (label.isEmpty()
                || FIGURES.stream().allMatch(figure -> columns.cell(figure, row).isEmpty())) {
            return false;
        }
        // A row of the totals block has the footprint under "private", and nothing under "shared_other".
        boolean isTotal = columns.cell(SHARED_OTHER, row).isEmpty() && (totalsCount > 0 || block.containsKey(label));
        List<String> used = isTotal
                ? List.of(PRIVATE)
                : FIGURES.stream().filter(columns::has).toList();
        if (!used.stream().allMatch(figure -> bytes(columns.cell(figure, row)) <= Limits.MAX_VALUE)
                || (totalsCount > 0 && !isTotal)) {
            readings.lost(Readings.DAMAGED_LINE);
        } else if (!lines.isWhole() && used.stream().anyMatch(figure -> columns.isLastCell(figure, row))) {
            readings.lost(Readings.UNENDED_NUMBER);
        } else if (isTotal) {
            totalsCount++;
            reading.printedFootprint(label, bytes(columns.cell(PRIVATE, row)));
        } else if (block.putIfAbsent(label, splitOf(columns, row)) != null) {
            readings.report().warn("A category is listed twice for a process; its first row is used.");
        }
        return true;
    }

    private Split splitOf(MemreportHeader columns, List<String> row) {
        return new Split(
                bytes(columns.cell(PRIVATE, row)),
                bytes(columns.cell(PRIVATE_UNEVICTABLE, row)),
                bytes(columns.cell(SHARED_APP, row)),
                Split.UNKNOWN,
                bytes(columns.cell(SHARED_OTHER, row)));
    }

    private double bytes(String cell) {
        return numbers.parse(cell) * MIB;
    }

    private void closeBlock() {
        if (app == null || header == null) {
            return;
        }
        // This category tells the form even if the unevictable columns were deleted.
        isLaterForm |= header.has(PRIVATE_UNEVICTABLE) || block.containsKey(Category.ANONYMOUS.label());
        if (isLaterForm) {
            block.replaceAll((label, split) -> split.withSharedAppAsShare());
        }
        addProcess(app, header.pid());
        header = null;
        block = new LinkedHashMap<>();
    }

    private void addProcess(AppReading reading, long pid) {
        Split total = block.get(Category.TOTAL.label());
        if (total == null) {
            readings.lost("A process has no Total row, and is left out.");
            return;
        }
        if (block.size() < longestBlock) {
            readings.lost("A process lacks some of the categories that another has.");
        }
        longestBlock = Math.max(longestBlock, block.size());
        readings.put(pid, View.MAPPINGS, new MemreportPartition(block, readings.report()).toTree());
        reading.add(pid, total, block);
    }
}
