package dev.memtally.format.chromium.json;

import dev.memtally.format.Json;
import java.util.ArrayList;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.sym.PropertyNameMatcher;
import tools.jackson.core.util.Named;

/** The keys that matter in one kind of JSON object. Jackson matches them as bytes, without making a string of each. */
final class JsonKeys {
    static final int END = PropertyNameMatcher.MATCH_END_OBJECT;

    private final PropertyNameMatcher matcher;

    JsonKeys(String... keys) {
        var names = new ArrayList<Named>();
        for (String key : keys) {
            names.add(Named.fromString(key));
        }
        matcher = Json.FACTORY.constructNameMatcher(names, true);
    }

    /** Moves to the value of the object's next known key, and returns that key's position; or {@link #END}. */
    int next(JsonParser parser) {
        int key = parser.nextNameMatchAndToken(matcher);
        return key >= END ? key : nextAfterUnknown(parser, key);
    }

    /**
     * As {@link #next}, for an element of an array, which must be an object with a known key. An array that has lost its
     * end would otherwise take in all the events that follow.
     */
    int firstOfElement(JsonParser parser, String what) {
        Json.expectObject(parser, what);
        int key = next(parser);
        if (key == END) {
            throw Json.fault(parser, "expected " + what);
        }
        return key;
    }

    private int nextAfterUnknown(JsonParser parser, int unknown) {
        int key = unknown;
        while (key == PropertyNameMatcher.MATCH_UNKNOWN_NAME) {
            if (parser.hasToken(JsonToken.PROPERTY_NAME)) {
                parser.nextToken();
            }
            parser.skipChildren();
            key = parser.nextNameMatchAndToken(matcher);
        }
        if (key == PropertyNameMatcher.MATCH_ODD_TOKEN) {
            throw Json.fault(parser, "expected a key");
        }
        return key;
    }
}
