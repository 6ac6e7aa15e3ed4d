package dev.memtally.format.chromium.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.format.Input;
import dev.memtally.format.Json;
import dev.memtally.format.chromium.Pieces;
import dev.memtally.format.chromium.Pieces.Piece;
import dev.memtally.format.chromium.Trace;
import dev.memtally.model.Capture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Reads the array of events on all cores. It is cut where events seem to meet, and each piece is parsed as if it began
 * with one. A piece that really does, and ends with a whole event, proves that of the next. If it ends within an event
 * the guess was wrong: the next result is dropped, and its bytes are parsed again behind the start of that event.
 */
final class JsonTraceReader {
    /** With no seam in this many usual pieces, the writer has none that we can find, and any object will do. */
    private static final int MAX_PIECES_JOINED = 4;

    private final Input input;
    private final Trace trace;
    private final int pieceBytes;
    private boolean isBareArray;
    private @Nullable EventSeam seam;

    /** The start of an event that a wrong cut went through, or all that follows the array. */
    private final ByteArrayOutputStream carried = new ByteArrayOutputStream();

    private long carriedOffset;
    private int carriedWhenParsed;
    private boolean isArrayClosed;

    JsonTraceReader(Input input, int pieceBytes) {
        this.input = input;
        this.trace = new Trace(input);
        this.pieceBytes = pieceBytes;
    }

    Capture.Builder read() throws IOException {
        InputStream stream = input.jsonStream();
        try (JsonParser parser = Json.parser(stream)) {
            if (moveToEvents(parser)) {
                long offset = parser.currentTokenLocation().getByteOffset();
                var unread = new ByteArrayOutputStream();
                unread.write('[');
                parser.releaseBuffered(unread);
                var events = new SequenceInputStream(new ByteArrayInputStream(unread.toByteArray()), stream);
                new Pieces(events, offset, pieceBytes)
                        .readAll(this::lastCutIn, piece -> EventRun.parse(piece, trace.names), this::accept);
                checkEnd();
            }
        }
        return trace.toCapture("Chromium trace (JSON)");
    }

    private boolean moveToEvents(JsonParser parser) {
        isBareArray = parser.nextToken() == JsonToken.START_ARRAY;
        if (isBareArray) {
            return true;
        }
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            if (key.equals("traceEvents")) {
                Json.expectArray(parser, "traceEvents");
                return true;
            }
            parser.skipChildren();
        }
        return false;
    }

    private int lastCutIn(byte[] bytes, int length) {
        if (seam == null) {
            seam = EventSeam.learnFrom(bytes, length);
        }
        int cut = seam.lastIn(bytes, length);
        return cut == 0 && length / MAX_PIECES_JOINED >= pieceBytes ? EventSeam.ANY_OBJECT.lastIn(bytes, length) : cut;
    }

    private void accept(EventRun guessed) {
        if (carried.size() == 0) {
            take(guessed);
            return;
        }
        Piece piece = guessed.piece;
        Pieces.checkSize((long) carried.size() + piece.length, carriedOffset);
        carried.write(piece.bytes, 0, piece.length);
        // Waiting until the bytes have doubled keeps a huge event from being parsed again for each of its pieces.
        if (!isArrayClosed && (piece.isLast || carried.size() / 2 >= carriedWhenParsed)) {
            var joined = new Piece(carried.toByteArray(), carried.size(), carriedOffset, piece.isLast);
            carried.reset();
            take(EventRun.parse(joined, trace.names));
        }
    }

    private void take(EventRun run) {
        trace.add(run.part);
        if (run.hadMalformedText) {
            input.diagnostics()
                    .advise("Some text in the trace is not UTF-8. Each such byte is shown as a question mark.");
        }
        isArrayClosed = run.isArrayClosed;
        carried.write(run.piece.bytes, run.end, run.piece.length - run.end);
        carriedOffset = run.piece.offset + run.end;
        carriedWhenParsed = carried.size();
    }

    /** A bare array need not be closed: its writer may be stopped between any two events. */
    private void checkEnd() {
        if (!isArrayClosed) {
            if (carried.size() > 0 || !isBareArray) {
                trace.lose(carriedOffset + carried.size(), Trace.CUT_OFF);
            }
            return;
        }
        byte[] rest = ((isBareArray ? "[" : "{\"traceEvents\":[") + carried.toString(UTF_8)).getBytes(UTF_8);
        try (JsonParser parser = Json.parser(rest, 0, rest.length)) {
            parser.nextToken();
            checkNothingFollows(parser.skipChildren());
        } catch (JacksonException cutOrDamaged) {
            loseRest("What follows the events is cut off or damaged, and is left out.");
        }
    }

    private void checkNothingFollows(JsonParser parser) {
        var unread = new ByteArrayOutputStream();
        parser.releaseBuffered(unread);
        String text = unread.toString(UTF_8).strip();
        if (text.contains("{")) {
            loseRest("More JSON follows the end of the trace, and is left out.");
        } else if (!text.isEmpty()) {
            input.diagnostics().warn("Text after the trace is left out.");
        }
    }

    private void loseRest(String message) {
        input.diagnostics().lost(Trace.placeOf(carriedOffset), message);
    }
}
