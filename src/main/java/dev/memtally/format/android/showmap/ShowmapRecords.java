package dev.memtally.format.android.showmap;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.text.Columns;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** showmap's rows as CSV and JSON give them: cells under names. Each TOTAL row ends a reading, unless
 * sorting in a spreadsheet has brought it to the top. */
final class ShowmapRecords {
    private final Readings readings;
    private @Nullable ShowmapTable table;
    private long @Nullable [] leadingTotal;
    private List<String> headings = List.of();
    private Columns columns = new Columns(headings);
    private int object;
    private int flags;

    ShowmapRecords(Readings readings) {
        this.readings = readings;
    }

    void add(List<String> rowHeadings, List<String> cells) {
        if (!rowHeadings.equals(headings) && !adopt(rowHeadings)) {
            readings.lost(Readings.DAMAGED_LINE);
            return;
        }
        long[] bytes = columns.read(cells);
        if (bytes == null || object >= cells.size()) {
            readings.lost(Readings.DAMAGED_LINE);
            return;
        }
        String name = cells.get(object);
        boolean isTotal = name.equalsIgnoreCase(ShowmapTable.TOTAL);
        if (isTotal && leadingTotal != null) {
            finish();
        }
        if (table == null) {
            table = new ShowmapTable(readings, 0, columns);
            if (isTotal) {
                leadingTotal = bytes;
                return;
            }
        }
        table.add(flags >= 0 && flags < cells.size() ? cells.get(flags) : "", name, bytes);
        table = table.isClosed() ? null : table;
    }

    boolean hasLeadingTotal() {
        return leadingTotal != null;
    }

    void finish() {
        if (table != null && leadingTotal != null) {
            table.add("", ShowmapTable.TOTAL, leadingTotal);
        } else if (table != null) {
            table.close();
        }
        table = null;
        leadingTotal = null;
    }

    /** Within a table, other headings will do only if they give the same figures. TOTAL may lack an address. */
    private boolean adopt(List<String> rowHeadings) {
        List<String> names = rowHeadings.stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT))
                .toList();
        var found = new Columns(names);
        if (!names.contains(ShowmapTable.OBJECT)
                || (table != null && !found.metrics().equals(columns.metrics()))) {
            return false;
        }
        headings = rowHeadings;
        columns = found;
        object = names.indexOf(ShowmapTable.OBJECT);
        flags = names.indexOf(ShowmapTable.FLAGS);
        return true;
    }
}
