package dev.memtally.format.cobalt;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.Json;
import dev.memtally.model.Capture;
import dev.memtally.model.Metric;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import org.apache.commons.io.IOUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonReadFeature;

/** What {@code requestGlobalMemoryDump()} returns, as JSON or as the string that holds it; and its first draft. */
public final class CobaltFormat implements Format {
    private static final String NO_SPLIT = "A Cobalt dump has footprints, but no split into private and shared pages."
            + " Record a detailed trace with `memtally record devtools`, or save /proc/PID/smaps.";
    private static final String NO_ALLOCATORS = "There is no allocator data: Cobalt lists only the allocators that it"
            + " is asked for by name. A trace from `memtally record devtools` has them all.";

    @Override
    public boolean recognises(Head head) {
        if (head.hasJsonKey(CobaltDump.PROCESSES, CobaltDump.DRAFT_ALLOCATORS) || consoleStringIn(head) >= 0) {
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
        try (JsonParser parser = parserOf(input)) {
            parser.nextToken();
            do {
                readDump(parser, capture, input);
            } while (Json.startsAnotherDump(parser, input.diagnostics()));
        }
        for (Metric metric : List.of(Metric.PRIVATE, Metric.SHARED)) {
            capture.absent(metric, NO_SPLIT);
        }
        return capture.absent(Metric.EFFECTIVE_SIZE, NO_ALLOCATORS);
    }

    /** The DevTools console prints a string that has double quotes between single ones, with nothing escaped. */
    private static int consoleStringIn(Head head) {
        int at = head.jsonStart() >= 0 ? -1 : head.text().indexOf("'{\"" + CobaltDump.PROCESSES);
        return at > 0 && head.text().charAt(at - 1) != '\n' ? -1 : at;
    }

    private static JsonParser parserOf(Input input) throws IOException {
        int start = consoleStringIn(input.head());
        if (start < 0) {
            return Json.parser(input.jsonText());
        }
        Reader text = input.jsonText();
        IOUtils.skipFully(text, start);
        return Json.FACTORY
                .rebuild()
                .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
                .build()
                .createParser(ObjectReadContext.empty(), text);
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
