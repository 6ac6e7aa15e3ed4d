package dev.memtally.format.chromium;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.Json;
import dev.memtally.model.Capture;
import java.io.IOException;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/** A trace in the Trace Event format: {@code {"traceEvents":[...]}}, or the array alone. */
public final class JsonTraceFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        // Keys may be sorted, and then the head may end within the first event's args.
        return head.hasJsonKey("traceEvents", "[]ph")
                || (!head.isWhole() && (head.hasJsonKey("[]args") || endsWithinPartOfTrace(head)));
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        return new JsonTraceReader(input, Pieces.USUAL_BYTES).read();
    }

    /** Whether something that a trace may have before its events fills the rest of the head. */
    private static boolean endsWithinPartOfTrace(Head head) {
        String[] parts = {"metadata", "otherData", "stackFrames", "samples", "systemTraceEvents"};
        if (!head.hasJsonKey(parts)) {
            return false;
        }
        String lastKey = "";
        try (JsonParser parser = Json.parser(head.bytes(), head.jsonStart(), head.bytes().length - head.jsonStart())) {
            parser.nextToken();
            for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
                lastKey = key;
                parser.skipChildren();
            }
            return false;
        } catch (JacksonException endOfHead) {
            return Set.of(parts).contains(lastKey);
        }
    }
}
