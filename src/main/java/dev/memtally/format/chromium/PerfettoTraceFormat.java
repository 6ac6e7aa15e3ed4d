package dev.memtally.format.chromium;

import dev.memtally.format.Format;
import dev.memtally.format.Head;
import dev.memtally.format.Input;
import dev.memtally.format.OrderedTasks;
import dev.memtally.format.chromium.Pieces.Piece;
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
        var pieces = new Pieces(input.stream(), 0, pieceBytes);
        try (var tasks = new OrderedTasks<Packets>(packets -> {
            trace.add(packets.part);
            pieces.recycle(packets.piece);
        })) {
            for (boolean isLast = false; !isLast; ) {
                Piece piece = pieces.next(PacketFrames::lastBoundary);
                tasks.submit(() -> Packets.read(piece, trace.names, input));
                isLast = piece.isLast;
            }
            tasks.finish();
        }
        return trace.toCapture("Chromium trace (Perfetto)");
    }
}
