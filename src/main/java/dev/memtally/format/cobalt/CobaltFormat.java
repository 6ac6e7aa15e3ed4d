package dev.memtally.format.cobalt;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.Json;
import dev.memtally.format.JsonSeries;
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
    private static final String NO_ALLOCATORS = "There is no allocator data: Cobalt lists only the allocators that it"
            + " is asked for by name. A trace from `memtally record devtools` has them all.";

    @Override
    public boolean recognises(Head head) {
        return head.hasSeriesKey(CobaltDump.PROCESSES, CobaltDump.DRAFT_ALLOCATORS) || isQuotedDump(head);
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        Capture.Builder capture = Capture.builder("Cobalt memory dump");
        JsonSeries.read(input, CobaltFormat::readDump, dump -> dump.addTo(capture));
        for (Metric metric : List.of(Metric.PRIVATE, Metric.SHARED)) {
            capture.absent(metric, NO_SPLIT);
        }
        return capture.absent(Metric.EFFECTIVE_SIZE, NO_ALLOCATORS);
    }

    private static boolean isQuotedDump(Head head) {
        int start = head.jsonStart();
        return start >= 0
                && (head.bytes()[start] == '"' || head.bytes()[start] == '\'')
                && (head.text().contains(CobaltDump.PROCESSES) || head.text().contains(CobaltDump.DRAFT_ALLOCATORS));
    }

    private static CobaltDump readDump(JsonParser parser) {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            return CobaltDump.read(parser);
        }
        String quoted = parser.getString();
        try (JsonParser unquoted = Json.parser(quoted)) {
            unquoted.nextToken();
            return CobaltDump.read(unquoted);
        } catch (JacksonException fault) {
            throw Json.fault(parser, "at " + Json.placeOf(fault) + " of the quoted text, " + Json.causeOf(fault));
        }
    }
}
