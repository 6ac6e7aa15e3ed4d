package dev.memtally.format.android.showmap;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Sheet;
import dev.memtally.format.android.text.SheetNumbers;
import dev.memtally.format.android.text.Words;
import java.util.List;

/** The lines of {@code showmap -o csv}, also after a trip through a spreadsheet. */
final class ShowmapCsvParser implements ReportParser {
    static final String FIRST_FIGURE = "virtual size";

    private final ReportLines lines;
    private final Sheet sheet;
    private final ShowmapRecords records;
    private List<String> headings = List.of();

    ShowmapCsvParser(ReportLines lines, Readings readings, Sheet sheet) {
        this.lines = lines;
        this.sheet = sheet;
        records = new ShowmapRecords(readings);
    }

    static boolean isHeader(List<String> cells) {
        return Sheet.hasCell(cells, FIRST_FIGURE) && Sheet.hasCell(cells, ShowmapTable.OBJECT);
    }

    @Override
    public boolean accept(String line) {
        List<String> cells =
                sheet.cells(line).stream().map(SheetNumbers::plainIfWhole).toList();
        if (isHeader(cells)) {
            headings = cells;
            return true;
        }
        boolean isRow = !headings.isEmpty() && cells.size() > 1 && hasFigure(cells);
        // The name decides the class, so a last row is sound only if a TOTAL is there to check it.
        if (isRow && (lines.isWhole() || Sheet.hasCell(cells, ShowmapTable.TOTAL) || records.hasLeadingTotal())) {
            records.add(headings, cells);
        }
        return isRow;
    }

    @Override
    public void finish() {
        records.finish();
    }

    private static boolean hasFigure(List<String> cells) {
        return cells.stream().anyMatch(cell -> new Words(cell).hasNumberNext());
    }
}
