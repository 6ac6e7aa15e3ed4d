package dev.memtally.format.android;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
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
        var lines = new ReportLines(input);
        var report = new Report("memreport CSV", input, lines::place);
        var parser = new MemreportParser(lines, report.readingsOf(ToolOutput.MEMDUMP), sheet, numbers);
        for (String line = lines.next(); line != null; line = lines.next()) {
            parser.accept(line);
        }
        parser.finish();
        return report.toCapture();
    }

    @Override
    public boolean joinsOtherKinds() {
        return true;
    }

    private static Optional<Sheet> sheetIn(Head head) {
        return Sheet.find(head, MemreportParser.PRIVATE, MemreportParser::isHeader);
    }
}
