package dev.memtally.format.chromium.json;

import dev.memtally.format.Json;
import dev.memtally.format.chromium.Pieces.Piece;
import dev.memtally.format.chromium.TraceNames;
import dev.memtally.format.chromium.TracePart;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/** The events in one piece of a JSON trace. The piece starts one byte before an event, and may end anywhere. */
final class EventRun {
    private static final String DAMAGED = "An event is damaged, and is left out.";

    private static final JsonKeys PHASE = new JsonKeys("ph");

    final Piece piece;
    final TracePart part = new TracePart();

    /** Where the unread bytes start: one before an unfinished event, or at the bracket that closes the array. */
    int end;

    boolean isArrayClosed;
    boolean hadMalformedText;

    private final JsonEvents events;

    private EventRun(Piece piece, TraceNames names) {
        this.piece = piece;

        events = new JsonEvents(names, part);
    }

    static EventRun parse(Piece piece, TraceNames names) {
        var run = new EventRun(piece, names);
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
                if (String.valueOf(fault.getOriginalMessage()).contains("UTF-8") && replaceMalformedText(next)) {
                    end = next - 1;
                    return true;
                }
                return recover(next, fault, start + offsetOf(parser) >= piece.length);
            }
        }
    }

    /** A URL or title may be cut within a character. One mark for each bad byte keeps the offsets true. */
    private boolean replaceMalformedText(int from) {
        if (hadMalformedText) {
            return false;
        }
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer bytes = ByteBuffer.wrap(piece.bytes, from, piece.length - from);
        CharBuffer discarded = CharBuffer.allocate(4096);
        CoderResult result;
        do {
            result = decoder.decode(bytes, discarded.clear(), /* endOfInput= */ false);
            if (result.isError()) {
                bytes.put((byte) '?');
                hadMalformedText = true;
            }
        } while (!result.isUnderflow());
        return hadMalformedText;
    }

    private boolean recover(int next, JacksonException fault, boolean ranOutOfBytes) {
        if (next == piece.length || piece.bytes[next] == ']') {
            // Old traces have a comma before the bracket.
            end = next;
            isArrayClosed = next < piece.length;
            return false;
        }
        int resumeAt = ranOutOfBytes ? piece.length : firstEventAfter(next);
        if (resumeAt == piece.length && (ranOutOfBytes || !piece.isLast)) {
            // Only the bytes that follow can tell where the event, or the damage, ends.
            end = next - 1;
            return false;
        }
        part.lose(piece.offset + next, DAMAGED, Json.causeOf(fault));
        end = resumeAt == piece.length ? resumeAt : resumeAt - 1;
        return true;
    }

    /** The piece's length if there is none. */
    private int firstEventAfter(int damagedAt) {
        int at = damagedAt + 1;
        while (at < piece.length && !(piece.bytes[at] == '{' && startsEvent(at))) {
            at++;
        }
        return at;
    }

    /** An event has a phase, which none of the objects within it has. */
    private boolean startsEvent(int braceAt) {
        int keyAt = skipSeparators(braceAt + 1);
        if (keyAt == piece.length || piece.bytes[keyAt] != '"') {
            return false;
        }
        try (JsonParser parser = Json.parser(piece.bytes, braceAt, piece.length - braceAt)) {
            parser.nextToken();
            return PHASE.next(parser) != JsonKeys.END;
        } catch (JacksonException cutOrDamaged) {
            return false;
        }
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
