package dev.memtally.format.logcat;

import dev.memtally.format.Json;
import java.util.function.BiPredicate;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Turns the JSON that Android Studio exports back into lines of text, so that one parser serves both.
 *
 * <pre>
 * {"logcatMessages": [{"header": {"logLevel": "INFO", "pid": 4321, "tid": 4348, "processName": "com.example.game",
 *     "tag": "ANGLE", "timestamp": {"seconds": 1773478800, "nanos": 123000000}}, "message": "text"}]}
 *
 * 1773478800.123000000 4321-4348/com.example.game I/ANGLE: text
 * </pre>
 */
public final class StudioExport {
    public static final String MESSAGES_KEY = "logcatMessages";

    private static final int NANOS_DIGITS = 9;

    private final JsonParser json;
    private String level = "";
    private String tag = "";
    private String process = "";
    private long pid;
    private long tid;
    private long seconds;
    private long nanos;

    private StudioExport(JsonParser json) {
        this.json = json;
    }

    /** Hands each line, with the number of the JSON line that holds its message, to a taker until that returns false. */
    public static void read(JsonParser json, BiPredicate<String, Long> taker) {
        json.nextToken();
        Json.expect(json, JsonToken.START_OBJECT, "an object");
        for (String key = Json.nextKey(json); key != null; key = Json.nextKey(json)) {
            if (!key.equals(MESSAGES_KEY)) {
                json.skipChildren();
                continue;
            }
            Json.expect(json, JsonToken.START_ARRAY, MESSAGES_KEY + " to be an array");
            while (json.nextToken() != JsonToken.END_ARRAY) {
                if (!new StudioExport(json).readEntry(taker)) {
                    return;
                }
            }
        }
    }

    private boolean readEntry(BiPredicate<String, Long> taker) {
        Json.expect(json, JsonToken.START_OBJECT, "a log entry");
        String message = "";
        long lineNumber = json.currentTokenLocation().getLineNr();
        for (String key = Json.nextKey(json); key != null; key = Json.nextKey(json)) {
            if (key.equals("message")) {
                lineNumber = json.currentTokenLocation().getLineNr();
                message = json.getValueAsString("");
            }
            readHeaderField(key);
        }
        String header = headerText();
        for (String line : message.lines().toList()) {
            if (!taker.test(header + line, lineNumber)) {
                return false;
            }
        }
        return true;
    }

    private void readHeaderField(String key) {
        if (json.currentToken() == JsonToken.START_OBJECT && (key.equals("header") || key.equals("timestamp"))) {
            for (String inner = Json.nextKey(json); inner != null; inner = Json.nextKey(json)) {
                readHeaderField(inner);
            }
            return;
        }
        switch (key) {
            case "logLevel" -> level = json.getValueAsString("");
            case "tag" -> tag = json.getValueAsString("");
            case "processName" -> process = nameOr(process);
            case "applicationId" -> process = process.isEmpty() ? nameOr("") : process;
            case "pid" -> pid = json.getValueAsLong();
            case "tid" -> tid = json.getValueAsLong();
            case "seconds" -> seconds = json.getValueAsLong();
            case "nanos" -> nanos = json.getValueAsLong();
            default -> {}
        }
        json.skipChildren();
    }

    private String nameOr(String other) {
        String name = json.getValueAsString("");
        return name.isEmpty() ? other : name.replace(' ', '_');
    }

    /** A divider is an entry of no process, and has no header. */
    private String headerText() {
        if (pid == 0 && tag.isEmpty()) {
            return "";
        }
        String digits = Long.toString(nanos);
        String fraction = "0".repeat(Math.max(0, NANOS_DIGITS - digits.length())) + digits;
        return seconds + "." + fraction + " " + pid + "-" + tid + "/" + (process.isEmpty() ? "?" : process) + " "
                + (level.isEmpty() ? 'I' : level.charAt(0)) + "/" + tag + ": ";
    }
}
