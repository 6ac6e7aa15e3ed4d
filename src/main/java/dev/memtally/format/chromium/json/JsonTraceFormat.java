package dev.memtally.format.chromium.json;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.chromium.Pieces;
import dev.memtally.model.Capture;
import java.io.IOException;

/** A trace in the Trace Event format: {@code {"traceEvents":[...]}}, or the array alone. */
public final class JsonTraceFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        // Keys may be sorted, and then the head may end within the first event's args.
        return head.hasJsonKey("traceEvents", "[]ph")
                || (!head.isWhole() && head.hasJsonKey("[]args"))
                || head.endsWithinJsonKey(
                        "metadata",
                        "otherData",
                        "stackFrames",
                        "samples",
                        "systemTraceEvents",
                        "powerTraceAsString",
                        "androidProcessDump");
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        return new JsonTraceReader(input, Pieces.USUAL_BYTES).read();
    }
}
