package dev.memtally.format.chromium.json;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.JsonSeries;
import dev.memtally.format.chromium.ProcessDump;
import dev.memtally.format.chromium.Trace;
import dev.memtally.format.chromium.TracePart;
import dev.memtally.format.chromium.heap.Heap;
import dev.memtally.model.Capture;
import java.io.IOException;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;

/** A {@code heaps_v2} object, or the {@code dumps} object around one, saved without its event. It has no pid or time. */
public final class BareHeapFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        return isDumpsObject(head) || (head.hasSeriesKey("allocators", "maps") && startsHeapTable(head));
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        var trace = new Trace(input);
        var part = new TracePart();
        boolean isDumpsObject = isDumpsObject(input.head());
        var dumps = new JsonDumps(trace.names);
        JsonSeries.read(input, isDumpsObject ? dumps::readObject : BareHeapFormat::readHeap, dump -> {
            // With neither id nor time, each is a snapshot of its own, in the order of the file.
            dump.dumpId = Integer.toString(part.dumps.size());
            dump.isSideEvent = false;
            part.dumps.add(dump);
        });
        trace.add(part);
        return trace.toCapture("Chromium heap profile");
    }

    private static ProcessDump readHeap(JsonParser parser) {
        var dump = new ProcessDump();
        dump.heap = Heap.readV2(parser);
        return dump;
    }

    /** A dump's memory map or its own allocators, which have attributes, may fill the head before its heap starts. */
    private static boolean isDumpsObject(Head head) {
        return head.hasSeriesKey("heaps_v2", "process_mmaps", "allocators_graph")
                || (head.hasSeriesKey("allocators") && head.text().contains("\"attrs\""));
    }

    // "counts":[3,1   "strings":[{   The head may end long before the object's second key.
    private static boolean startsHeapTable(Head head) {
        return Pattern.compile("\"(?:nodes|types|counts|sizes|strings)\"\\s*:\\s*\\[")
                .matcher(head.text())
                .find();
    }
}
