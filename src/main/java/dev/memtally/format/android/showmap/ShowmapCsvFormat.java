package dev.memtally.format.android.showmap;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.android.reading.Report;
import dev.memtally.format.android.text.Sheet;
import dev.memtally.model.Capture;
import java.io.IOException;
import java.util.Optional;

/** {@code showmap -o csv}. */
public final class ShowmapCsvFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        return sheetIn(head).isPresent();
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        Sheet sheet = sheetIn(input.head()).orElseThrow();
        return Report.read("showmap", input, (lines, report) -> new ShowmapCsvParser(lines, report.readings(), sheet));
    }

    @Override
    public boolean joinsOtherKinds() {
        return true;
    }

    private static Optional<Sheet> sheetIn(Head head) {
        return Sheet.find(head, ShowmapCsvParser.FIRST_FIGURE, ShowmapCsvParser::isHeader);
    }
}
