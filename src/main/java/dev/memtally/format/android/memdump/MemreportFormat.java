package dev.memtally.format.android.memdump;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.android.reading.Report;
import dev.memtally.format.android.text.Sheet;
import dev.memtally.format.android.text.SheetNumbers;
import dev.memtally.model.Capture;
import java.io.IOException;
import java.util.Optional;

/** The CSV that Chromium's memreport.py makes of memdump's output, also after a trip through a spreadsheet. */
public final class MemreportFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        return sheetIn(head).isPresent();
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        Sheet sheet = sheetIn(input.head()).orElseThrow();
        var numbers = SheetNumbers.of(input.head().lines().stream().flatMap(line -> sheet.cells(line).stream()));
        return Report.read(
                "memreport CSV",
                input,
                (lines, report) -> new MemreportParser(lines, report.readings(), sheet, numbers));
    }

    @Override
    public boolean joinsOtherKinds() {
        return true;
    }

    private static Optional<Sheet> sheetIn(Head head) {
        return Sheet.find(head, MemreportHeader.PRIVATE, cells -> MemreportHeader.of(cells) != null);
    }
}
