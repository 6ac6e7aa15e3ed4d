package dev.memtally.format.cobalt;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.Json;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import java.io.IOException;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** What {@code requestGlobalMemoryDump()} returns, as JSON or as the string that holds it; and its first draft. */
public final class CobaltFormat implements Format {
    private static final String NO_SPLIT = "A Cobalt dump has footprints, but no split into private and shared pages."
            + " Record a detailed trace with `memtally record devtools`, or save /proc/PID/smaps.";

    @Override
    public boolean recognises(Head head) {
        if (head.hasJsonKey(CobaltDump.PROCESSES, CobaltDump.DRAFT_ALLOCATORS)) {
            return true;
        }
        int start = head.jsonStart();
        return start >= 0
                && head.bytes()[start] == '"'
                && (head.text().contains(CobaltDump.PROCESSES) || head.text().contains(CobaltDump.DRAFT_ALLOCATORS));
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        Capture.Builder capture = Capture.builder("Cobalt memory dump");
        try (JsonParser parser = Json.parser(input.jsonText())) {
            parser.nextToken();
            do {
                readDump(parser, capture, input);
            } while (Json.startsAnotherDump(parser, input.diagnostics()));
        }
        for (Metric metric : List.of(Metric.PRIVATE, Metric.SHARED)) {
            capture.absent(metric, NO_SPLIT);
        }
        return capture;
    }

    private static void readDump(JsonParser parser, Capture.Builder capture, Input input) throws IOException {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            CobaltDump.read(parser, capture);
            return;
        }
        try (JsonParser unquoted = Json.parser(parser.getString())) {
            unquoted.nextToken();
            CobaltDump.read(unquoted, capture);
        } catch (JacksonException fault) {
            throw input.error(Json.placeOf(fault) + " of the quoted text", Json.causeOf(fault));
        }
    }
}
