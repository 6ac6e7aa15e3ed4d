package dev.memtally.format.android.meminfo;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.Columns;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.format.mappings.MappingsBuilder;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * One process in dumpsys meminfo. The App Summary regroups the table's bytes, so only its totals are used.
 *
 * <pre>
 * ** MEMINFO in pid 4321 [com.example.app] **
 *                    Pss  Private  Private  SwapPss      Rss     Heap     Heap     Heap
 *                  Total    Dirty    Clean    Dirty    Total     Size    Alloc     Free
 *                 ------   ------   ------   ------   ------   ------   ------   ------
 *   Native Heap    80860    80824        4       25    82336   139028   129931     4490
 *         TOTAL    80885    80824        4       25    82336   139028   129931     4490
 * </pre>
 */
final class MeminfoProcess implements ReportParser {
    private enum Part {
        HEADER,
        TABLE,
        DETAILS,
        SUMMARY,
        REST
    }

    private final ReportLines lines;
    private final Readings readings;
    private final long pid;
    private final MeminfoRows rows = new MeminfoRows();
    private final List<Words> transposedRows = new ArrayList<>();
    private Columns columns = new Columns(List.of());
    private Part part = Part.HEADER;
    private long totalPss = Tree.ABSENT;
    private long totalRss = Tree.ABSENT;

    MeminfoProcess(ReportLines lines, Readings readings, long pid) {
        this.lines = lines;
        this.readings = readings;
        this.pid = pid;
    }

    @Override
    public boolean accept(String line) {
        if (Words.starts(line, "App Summary")) {
            part = Part.SUMMARY;
            return true;
        }
        if (Words.starts(line, "Objects")) {
            part = Part.REST;
            return true;
        }
        return switch (part) {
            case HEADER -> acceptHeader();
            case TABLE, DETAILS -> acceptRow();
            case SUMMARY -> acceptSummary();
            case REST -> false;
        };
    }

    @Override
    public void finish() {
        boolean isWhole = totalPss != Tree.ABSENT;
        if (!isWhole) {
            readings.lost("A process's table in dumpsys meminfo ends before its TOTAL, so rows may be missing.");
        }
        // Some builds repeat the PSS in the RSS column of the TOTAL row, so that is never read.
        if (isWhole && totalRss == Tree.ABSENT && columns.metrics().contains(Metric.RESIDENT)) {
            totalRss = rows.totalOf(Metric.RESIDENT);
        }
        Optional<Tree> mappings = rows.publish(readings, pid, isWhole);
        if (mappings.isPresent() || isWhole) {
            TreeBuilder totals = readings.tree(pid, View.OS)
                    .set(Tree.ROOT, Metric.TOTAL_PSS, totalPss)
                    .set(Tree.ROOT, Metric.TOTAL_RSS, totalRss);
            mappings.ifPresent(tree -> MappingsBuilder.copyTotals(tree, totals));
        }
    }

    private boolean acceptHeader() {
        Words words = lines.words();
        if (words.skip("------ ")) {
            columns = new Columns(headingsOf(Words.split(lines.twoAbove()), Words.split(lines.above())));
            part = columns.metrics().contains(Metric.PSS) ? Part.TABLE : part;
            return true;
        }
        if (words.skip("TOTAL ") && words.hasNumberNext()) {
            readings.lost("A process's table in dumpsys meminfo lacks its header, so its rows are left out.");
            return true;
        }
        List<String> labels = List.of("(Pss):", "(shared dirty):", "(priv dirty):");
        if (!words.skip(labels.get(transposedRows.size()))) {
            return false;
        }
        transposedRows.add(words);
        if (transposedRows.size() == labels.size()) {
            readTransposedTable();
        }
        return true;
    }

    /** The words line up at the right. The Heap columns are the allocators' own counts, and only some rows have them. */
    private static List<String> headingsOf(List<String> upper, List<String> lower) {
        var headings = new ArrayList<String>();
        for (int column = 0; column < lower.size(); column++) {
            int above = column - (lower.size() - upper.size());
            if (above >= 0 && upper.get(above).equalsIgnoreCase("Heap")) {
                break;
            }
            headings.add(above < 0 ? lower.get(column) : upper.get(above) + " " + lower.get(column));
        }
        return headings;
    }

    /** Android 2.3 has a column for each of native, dalvik, other and total. */
    private void readTransposedTable() {
        part = Part.REST;
        columns = new Columns(List.of("pss", "shared dirty", "private dirty"));
        for (String label : List.of("Native", "Dalvik", "Unknown")) {
            long[] bytes = transposedRows.stream().mapToLong(Words::kibibytes).toArray();
            if (Arrays.stream(bytes).anyMatch(figure -> figure == Tree.ABSENT)) {
                return;
            }
            rows.add(label, columns, bytes);
        }
        totalPss = transposedRows.get(0).kibibytes();
    }

    private boolean acceptRow() {
        Words words = lines.words();
        var label = new StringBuilder(words.next());
        while (words.hasNext() && !words.hasDigitNext()) {
            label.append(' ').append(words.next());
        }
        if (!words.hasNext() || label.indexOf(":") >= 0) {
            return false;
        }
        if (label.toString().equalsIgnoreCase("TOTAL")) {
            totalPss = part == Part.TABLE ? words.kibibytes() : totalPss;
            part = Part.DETAILS;
            return true;
        }
        boolean isRow = part == Part.TABLE || label.charAt(0) == '.';
        long[] bytes = isRow ? columns.read(words) : null;
        if (bytes != null) {
            rows.add(label.toString(), columns, bytes);
        } else if (isRow) {
            readings.lost(Readings.DAMAGED_LINE);
        }
        return bytes != null;
    }

    //   TOTAL PSS:   337790    TOTAL RSS:   421296    TOTAL SWAP PSS:   162
    //   TOTAL:   145991      TOTAL SWAP (KB):    22236
    private boolean acceptSummary() {
        Words words = lines.words();
        if (!words.skip("TOTAL PSS:") && !words.skip("TOTAL:")) {
            return false;
        }
        long printedPss = words.kibibytes();
        totalPss = totalPss == Tree.ABSENT ? printedPss : totalPss;
        totalRss = words.skip("TOTAL RSS:") ? words.kibibytes() : Tree.ABSENT;
        part = Part.REST;
        return true;
    }
}
