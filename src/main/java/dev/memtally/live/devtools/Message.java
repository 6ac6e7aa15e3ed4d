package dev.memtally.live.devtools;

import dev.memtally.format.Json;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A JSON message from the browser, as its values by path, such as {@code /result/data}. */
record Message(Map<String, String> values) {
    static Message parse(String json) throws IOException {
        var values = new HashMap<String, String>();
        try (JsonParser parser = Json.parser(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    values.put(parser.streamReadContext().pathAsPointer().toString(), parser.getString());
                }
            }
        } catch (JacksonException notJson) {
            throw new IOException("the answer is not JSON", notJson);
        }
        return new Message(values);
    }

    /** Empty if there is no such value. */
    String text(String path) {
        return values.getOrDefault(path, "");
    }

    boolean isTrue(String path) {
        return text(path).equals("true");
    }
}
