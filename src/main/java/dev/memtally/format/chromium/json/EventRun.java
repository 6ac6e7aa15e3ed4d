package dev.memtally.format.chromium.json;

import dev.memtally.format.Json;
import dev.memtally.format.chromium.Pieces.Piece;
import dev.memtally.format.chromium.TraceNames;
import dev.memtally.format.chromium.TracePart;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/** The events in one piece of a JSON trace. The piece starts one byte before an event, and may end anywhere. */
final class EventRun {
    private static final String DAMAGED = "An event is damaged, and is left out.";

    final Piece piece;
    final TracePart part = new TracePart();

    /** Where the unread bytes start: one before an unfinished event, or at the bracket that closes the array. */
    int end;

    boolean isArrayClosed;

    private final EventSeam seam;
    private final JsonEvents events;

    private EventRun(Piece piece, EventSeam seam, TraceNames names) {
        this.piece = piece;
        this.seam = seam;
        events = new JsonEvents(names, part);
    }

    static EventRun parse(Piece piece, EventSeam seam, TraceNames names) {
        var run = new EventRun(piece, seam, names);
        for (boolean goesOn = true; goesOn && run.end < piece.length; ) {
            goesOn = run.parseUpToFault();
        }
        return run;
    }

    /** Returns whether there may be more to read, behind a damaged event. */
    private boolean parseUpToFault() {
        int start = end;
        try (JsonParser parser = openAsArray(start)) {
            int eventsEnd = start + 1;
            boolean isWithinEvent = false;
            try {
                while (Json.nextElement(parser)) {
                    isWithinEvent = true;
                    events.read(parser);
                    isWithinEvent = false;
                    eventsEnd = start + offsetOf(parser);
                }
                end = start + offsetOf(parser) - 1;
                isArrayClosed = true;
                return false;
            } catch (JacksonException fault) {
                int next = skipSeparators(eventsEnd);
                if (!isWithinEvent && next > start + 1 && next < piece.length && piece.bytes[next] == '{') {
                    // A comma too few or too many. At the end of a piece nobody would notice, so it costs no event
                    // here.
                    end = next - 1;
                    return true;
                }
                return recover(next, fault, start + offsetOf(parser) >= piece.length);
            }
        }
    }

    private boolean recover(int next, JacksonException fault, boolean ranOutOfBytes) {
        if (next == piece.length) {
            end = next;
        } else if (piece.bytes[next] == ']') {
            // After a comma, which old traces have.
            end = next;
            isArrayClosed = true;
        } else if (ranOutOfBytes) {
            end = next - 1;
        } else {
            part.lose(piece.offset + next, DAMAGED, Json.causeOf(fault));
            end = seam.firstAfter(piece.bytes, next - 1, piece.length);
            return true;
        }
        return false;
    }

    /** The byte before the event is lent to the parser as the bracket of an array. */
    private JsonParser openAsArray(int start) {
        byte separator = piece.bytes[start];
        piece.bytes[start] = '[';
        JsonParser parser = Json.parser(piece.bytes, start, piece.length - start);
        parser.nextToken();
        piece.bytes[start] = separator;
        return parser;
    }

    private int skipSeparators(int from) {
        int at = from;
        while (at < piece.length && (piece.bytes[at] == ',' || Character.isWhitespace(piece.bytes[at]))) {
            at++;
        }
        return at;
    }

    private static int offsetOf(JsonParser parser) {
        return (int) parser.currentLocation().getByteOffset();
    }
}
