package dev.memtally.format;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Where the JSON in a head starts, and its outermost keys. */
final class JsonOutline {
    // {"key"   [{"key"   "{\"key\"   '{"key"   but not a log line such as [ 03-14 10:00:00.123 or [ PID=1234]
    private static final Pattern START =
            Pattern.compile("[ \\t]*+(\\{\\s*+[\"}]|\\[\\s*+[{\\]]|[\"'](?:\\\\[nr]| )*+\\{)");

    /** A prompt and a notice fit in this. JSON that starts further down is part of some other text. */
    private static final int MAX_LINES_ABOVE = 12;

    private final Set<String> keys = new HashSet<>();
    private final int start;
    private String openKey = "";

    JsonOutline(byte[] head) {
        start = findStart(new String(head, StandardCharsets.ISO_8859_1));
        if (start >= 0) {
            collectKeys(head);
        }
    }

    int start() {
        return start;
    }

    Set<String> keys() {
        return keys;
    }

    /** The outermost key whose value was the last to start, if the object does not end; else empty. */
    String openKey() {
        return openKey;
    }

    private static int findStart(String text) {
        Matcher matcher = START.matcher(text);
        int linesAbove = 0;
        for (int at = 0; at < text.length() && linesAbove <= MAX_LINES_ABOVE; ) {
            if (matcher.region(at, text.length()).lookingAt()) {
                return matcher.start(1);
            }
            int end = text.indexOf('\n', at);
            if (end < 0) {
                break;
            }
            linesAbove += text.substring(at, end).isBlank() ? 0 : 1;
            at = end + 1;
        }
        return -1;
    }

    private void collectKeys(byte[] head) {
        try (JsonParser parser = Json.parser(head, start, head.length - start)) {
            JsonToken first = parser.nextToken();
            if (first == JsonToken.START_OBJECT) {
                collectKeys(parser, "");
            } else if (first == JsonToken.START_ARRAY) {
                while (parser.nextToken() == JsonToken.START_OBJECT) {
                    collectKeys(parser, "[]");
                }
            }
        } catch (JacksonException cutOrBroken) {
            // The keys up to here are all that a head can tell. The reader reports a fault, with its place.
        }
    }

    private void collectKeys(JsonParser parser, String prefix) {
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            openKey = prefix + key;
            keys.add(openKey);
            parser.nextToken();
            parser.skipChildren();
        }
        openKey = "";
    }
}
