package dev.memtally.format.chromium.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.memtally.format.Json;
import java.util.Arrays;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * The bytes that a trace's writer puts where one event meets the next, learnt from the first two. Finding them again is
 * far quicker than parsing, but only a guess: the same bytes may stand within an event.
 */
final class EventSeam {
    /** What Chromium writes: an event a line. */
    private static final EventSeam NEW_LINE = new EventSeam("\n{");

    /** The last resort, which is far more often within an event than before one. */
    static final EventSeam ANY_OBJECT = new EventSeam("{");

    private final byte[] pattern;

    /** Where in the pattern the byte before the event's brace is. */
    private final int cutAt;

    private EventSeam(String text) {
        pattern = text.getBytes(ISO_8859_1);
        cutAt = text.indexOf('{') - 1;
    }

    /** The bytes start with the bracket of the array of events. */
    static EventSeam learnFrom(byte[] bytes, int length) {
        try (JsonParser parser = Json.parser(bytes, 0, length)) {
            parser.nextToken();
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return NEW_LINE;
            }
            int from = (int) parser.skipChildren().currentTokenLocation().getByteOffset();
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return NEW_LINE;
            }
            int to = (int) parser.currentTokenLocation().getByteOffset() + 1;
            String between = new String(bytes, from, to - from, ISO_8859_1);
            int newLine = between.lastIndexOf('\n');
            // Indentation tells an event from the objects within it. On one line, only its first key can.
            return new EventSeam(newLine >= 0 ? between.substring(newLine) : between + '"' + parser.nextName() + '"');
        } catch (JacksonException cutOrDamaged) {
            return NEW_LINE;
        }
    }

    /** The place just before the last event that seems to start in these bytes; 0 if there is none. */
    int lastIn(byte[] bytes, int length) {
        byte first = pattern[0];
        for (int at = length - pattern.length; at > 0; at--) {
            if (bytes[at] == first && matches(bytes, at)) {
                return at + cutAt;
            }
        }
        return 0;
    }

    private boolean matches(byte[] bytes, int at) {
        return Arrays.equals(bytes, at, at + pattern.length, pattern, 0, pattern.length);
    }
}
