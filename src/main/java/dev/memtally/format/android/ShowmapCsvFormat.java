package dev.memtally.format.android;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.model.Capture;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** {@code showmap -o csv}. */
public final class ShowmapCsvFormat implements Format {
    private static final String FIRST_FIGURE = "virtual size";

    @Override
    public boolean recognises(Head head) {
        return sheetIn(head).isPresent();
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        Sheet sheet = sheetIn(input.head()).orElseThrow();
        var lines = new ReportLines(input);
        var report = new Report("showmap", input, lines::place);
        var records = new ShowmapRecords(report.readingsOf(ToolOutput.SHOWMAP));
        List<String> headings = List.of();
        for (String line = lines.next(); line != null; line = lines.next()) {
            List<String> cells = sheet.cells(line);
            if (isHeader(cells)) {
                headings = cells;
            } else if (!headings.isEmpty() && isRow(cells) && (lines.isWhole() || isTotal(cells))) {
                records.add(
                        headings, cells.stream().map(SheetNumbers::plainIfWhole).toList());
            }
        }
        records.finish();
        return report.toCapture();
    }

    @Override
    public boolean joinsOtherKinds() {
        return true;
    }

    private static Optional<Sheet> sheetIn(Head head) {
        return Sheet.find(head, FIRST_FIGURE, ShowmapCsvFormat::isHeader);
    }

    private static boolean isHeader(List<String> cells) {
        return Sheet.hasCell(cells, FIRST_FIGURE) && Sheet.hasCell(cells, ShowmapTable.OBJECT);
    }

    /** As against padding, a prompt or a remark. */
    private static boolean isRow(List<String> cells) {
        return cells.stream().anyMatch(cell -> new Words(cell).hasDigitNext());
    }

    private static boolean isTotal(List<String> cells) {
        return Sheet.hasCell(cells, ShowmapTable.TOTAL);
    }
}
