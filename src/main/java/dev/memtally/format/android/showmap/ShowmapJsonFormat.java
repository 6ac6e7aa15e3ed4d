package dev.memtally.format.android.showmap;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.Json;
import dev.memtally.format.android.reading.Report;
import dev.memtally.format.android.text.SheetNumbers;
import dev.memtally.model.Capture;
import java.io.IOException;
import java.util.ArrayList;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** {@code showmap -o json}: an array with an object for each row. */
public final class ShowmapJsonFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        return head.hasJsonKey("[]virtual size");
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        try (JsonParser parser = Json.parser(input.jsonText())) {
            var report = new Report(
                    "showmap", input, () -> "line " + parser.currentLocation().getLineNr());
            var records = new ShowmapRecords(report.readings());
            try {
                readArrays(parser, records);
            } catch (JacksonException fault) {
                // A prompt may follow the array.
                if (!parser.streamReadContext().inRoot()) {
                    report.lost("The rest cannot be read: " + Json.causeOf(fault) + ".");
                }
            }
            records.finish();
            return report.toCapture();
        }
    }

    @Override
    public boolean joinsOtherKinds() {
        return true;
    }

    private static void readArrays(JsonParser parser, ShowmapRecords records) {
        while (parser.nextToken() == JsonToken.START_ARRAY) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                Json.expect(parser, JsonToken.START_OBJECT, "an object for each mapping");
                var keys = new ArrayList<String>();
                var values = new ArrayList<String>();
                for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
                    keys.add(key);
                    values.add(SheetNumbers.plainIfWhole(parser.getString()));
                    parser.skipChildren();
                }
                records.add(keys, values);
            }
        }
    }
}
