package dev.memtally.format.chromium.proto;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.chromium.Pieces;
import dev.memtally.format.chromium.Trace;
import dev.memtally.model.Capture;
import java.io.IOException;

/** A trace in Perfetto's protobuf form. Chromium 150's starts with a new line and a bracket: ask this before JSON. */
public final class PerfettoTraceFormat implements Format {
    @Override
    public boolean recognises(Head head) {
        return new PacketFrames(head.bytes(), head.bytes().length).startsTrace(head.isWhole());
    }

    @Override
    public Capture.Builder read(Input input) throws IOException {
        return read(input, Pieces.USUAL_BYTES);
    }

    static Capture.Builder read(Input input, int pieceBytes) throws IOException {
        var trace = new Trace(input);
        new Pieces(input.stream(), 0, pieceBytes)
                .readAll(PacketFrames::lastBoundary, piece -> Packets.read(piece, trace.names, input), trace::add);
        return trace.toCapture("Chromium trace (Perfetto)");
    }
}
