package dev.memtally.format.chromium;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.Json;
import dev.memtally.format.chromium.heap.Heap;
import dev.memtally.model.Capture;
import dev.memtally.model.Moment;
import java.io.IOException;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A {@code heaps_v2} object, or the {@code dumps} object around one, saved without its event. It has no pid or time. */
public final class BareHeapFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        return isDumpsObject(head) || (head.hasJsonKey("allocators", "maps") && startsHeapTable(head));
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        var trace = new Trace(input);
        var part = new TracePart();
        boolean isDumpsObject = isDumpsObject(input.head());
        try (JsonParser parser = Json.parser(input.jsonStream())) {
            parser.nextToken();
            do {
                Json.expect(parser, JsonToken.START_OBJECT, "a heap to be an object");
                ProcessDump dump = isDumpsObject ? new JsonDumps(trace.names).readObject(parser) : readHeap(parser);
                // The position in the file orders the heaps, in place of a time.
                dump.nanos = part.dumps.size();
                dump.dumpId = Long.toString(dump.nanos);
                part.dumps.add(dump);
            } while (Json.startsAnotherDump(parser, input.diagnostics()));
        }
        trace.add(part);
        Capture.Builder capture = trace.toCapture("Chromium heap profile");
        return capture.snapshots(capture.build().snapshots().stream()
                .map(snapshot -> snapshot.toBuilder().at(Moment.UNKNOWN).build())
                .toList());
    }

    private static ProcessDump readHeap(JsonParser parser) {
        var dump = new ProcessDump();
        dump.heap = Heap.readV2(parser);
        return dump;
    }

    /** A dump's own allocators, which have attributes, may fill the head before its heap starts. */
    private static boolean isDumpsObject(Head head) {
        return head.hasJsonKey("heaps_v2")
                || (head.hasJsonKey("allocators") && head.text().contains("\"attrs\""));
    }

    // "counts":[3,1   "strings":[{   The head may end long before the object's second key.
    private static boolean startsHeapTable(Head head) {
        return Pattern.compile("\"(?:nodes|types|counts|sizes|strings)\"\\s*:\\s*\\[")
                .matcher(head.text())
                .find();
    }
}
