package dev.memtally.format.chromium.heap;

import dev.memtally.format.Json;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonParser;

/** The frames or types of a process's legacy heaps, from a metadata event that may come after the dumps. */
public final class LegacyNames {
    private final List<Frame> frames = new ArrayList<>();
    private final List<Type> types = new ArrayList<>();

    private LegacyNames() {}

    // {"0":{"name":"Main"},"1":{"name":"Layout","parent":"0"}}
    public static LegacyNames readFrames(JsonParser parser) {
        var names = new LegacyNames();
        if (parser.isExpectedStartObjectToken()) {
            for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
                if (parser.isExpectedStartObjectToken()) {
                    names.frames.add(readFrame(key, parser));
                }
                parser.skipChildren();
            }
        }
        return names;
    }

    // {"0":"[unknown]","1":"Box"}
    public static LegacyNames readTypes(JsonParser parser) {
        var names = new LegacyNames();
        if (parser.isExpectedStartObjectToken()) {
            for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
                names.types.add(new Type(key, parser.skipChildren().getValueAsString(HeapMaps.UNKNOWN)));
            }
        }
        return names;
    }

    void addTo(HeapMaps maps) {
        for (Frame frame : frames) {
            maps.putFrame(maps.idOf(frame.key()), maps.idOf(frame.parentKey()), maps.addString(frame.name()));
        }
        for (Type type : types) {
            maps.putType(maps.idOf(type.key()), maps.addString(type.name()));
        }
    }

    private static Frame readFrame(String frameKey, JsonParser parser) {
        String name = HeapMaps.UNKNOWN;
        String parentKey = "";
        for (String key = Json.nextKey(parser); key != null; key = Json.nextKey(parser)) {
            switch (key) {
                case "name" -> name = parser.getValueAsString(HeapMaps.UNKNOWN);
                case "parent" -> parentKey = parser.getValueAsString("");
                default -> {}
            }
            parser.skipChildren();
        }
        return new Frame(frameKey, parentKey, name);
    }

    private record Frame(String key, String parentKey, String name) {}

    private record Type(String key, String name) {}
}
