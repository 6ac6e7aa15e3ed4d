package dev.memtally.format.android.showmap;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.Columns;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * showmap's text. The header comes again above the TOTAL row, in which addresses and flags are blank.
 *
 * <pre>
 *  virtual                     shared   shared  private  private
 *     size      RSS      PSS    clean    dirty    clean    dirty     swap  swapPSS    # object
 *      428      232       17      232        0        0        0        0        0    2 /system/lib64/libc.so
 * </pre>
 */
public final class ShowmapParser implements ReportParser {
    private static final String ADDRESS = "addr";

    private final ReportLines lines;
    private final Readings readings;
    private long pid;
    private @Nullable Layout layout;
    private @Nullable ShowmapTable table;
    private boolean isTotalNext;

    /** The pid holds until a title in the text gives another. */
    public ShowmapParser(ReportLines lines, Readings readings, long pid) {
        this.lines = lines;
        this.readings = readings;
        this.pid = pid;
    }

    public static boolean startsAt(String line) {
        return Layout.of(line) != null || titleOf(line) != null;
    }

    @Override
    public boolean accept(String line) {
        if (layout != null && acceptRow(layout, line)) {
            return true;
        }
        Layout header = Layout.of(line);
        if (header != null) {
            startOrRepeat(header);
            return true;
        }
        ProcessInfo title = titleOf(line);
        if (title != null) {
            finish();
            pid = title.pid();
            readings.report().name(title);
        } else if (table != null && lines.words().hasDigitNext()) {
            readings.lost(Readings.DAMAGED_LINE);
        }
        return title != null;
    }

    @Override
    public void finish() {
        if (table != null) {
            table.close();
        }
        table = null;
        layout = null;
    }

    // >>> com.example.app (4321) <<<
    private static @Nullable ProcessInfo titleOf(String line) {
        var words = new Words(line);
        String title = words.skip(">>> ") ? words.rest() : "";
        int bracket = title.lastIndexOf(" (");
        long pid = bracket >= 0 && title.endsWith(") <<<")
                ? new Words(title.substring(bracket)).numberAfter("(")
                : Tree.ABSENT;
        return pid == Tree.ABSENT ? null : ProcessInfo.named(pid, title.substring(0, bracket));
    }

    private void startOrRepeat(Layout header) {
        if (layout != null && !layout.columns.metrics().equals(header.columns.metrics())) {
            finish();
        }
        layout = header;
        isTotalNext = table != null;
    }

    private boolean acceptRow(Layout current, String line) {
        boolean isTotal = Words.ends(line, ShowmapTable.TOTAL) && current.isTotal(lines.words());
        Words words = lines.words();
        if (!isTotal && current.hasAddresses && !words.skipHex(2)) {
            return false;
        }
        long[] bytes = current.columns.read(words);
        // The name decides the class, so a row whose name may be cut is not sound.
        if (bytes == null || !(isTotal || lines.isWhole())) {
            return false;
        }
        if (table != null && isTotalNext && !isTotal) {
            table.close();
        }
        if (table == null || table.isClosed()) {
            table = new ShowmapTable(readings, pid, current.columns);
        }
        isTotalNext = false;
        table.add(current.hasFlags && !isTotal ? words.next() : "", words.rest(), bytes);
        if (table.isClosed()) {
            table = null;
            layout = null;
        }
        return true;
    }

    private record Layout(boolean hasAddresses, Columns columns, boolean hasFlags) {
        /** The lower header line has a word for each column. Clean and dirty come first as shared, then as private. */
        static @Nullable Layout of(String line) {
            if (!Words.starts(line, "size") && !Words.starts(line, ADDRESS)) {
                return null;
            }
            List<String> words = Words.splitInLowerCase(line);
            if (!words.contains("rss") || !words.get(words.size() - 1).equals(ShowmapTable.OBJECT)) {
                return null;
            }
            var headings = new ArrayList<String>();
            for (String word : words) {
                switch (word) {
                    case ADDRESS, ShowmapTable.FLAGS, ShowmapTable.OBJECT -> {}
                    case "clean", "dirty" ->
                        headings.add((headings.contains("shared " + word) ? "private " : "shared ") + word);
                    default -> headings.add(word);
                }
            }
            return new Layout(words.contains(ADDRESS), new Columns(headings), words.contains(ShowmapTable.FLAGS));
        }

        boolean isTotal(Words row) {
            return columns.read(row) != null && row.rest().equalsIgnoreCase(ShowmapTable.TOTAL);
        }
    }
}
