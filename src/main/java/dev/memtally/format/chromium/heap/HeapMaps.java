package dev.memtally.format.chromium.heap;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.HashMap;
import java.util.Map;

/** The frames, types and strings that a process's heap rows refer to. Each of the three has its own ids. */
final class HeapMaps {
    /** The parent of an outermost frame, the frame of an empty stack, or the type of a row that has none. */
    static final long NO_ID = Long.MIN_VALUE;

    static final String UNKNOWN = "[unknown]";

    private final LongLongHashMap frameParents = new LongLongHashMap();
    private final LongLongHashMap frameNameIds = new LongLongHashMap();
    private final LongLongHashMap typeNameIds = new LongLongHashMap();
    private final LongObjectHashMap<String> strings = new LongObjectHashMap<>();
    private final Map<String, Long> legacyIds = new HashMap<>();
    private long lastNewId = NO_ID;

    /** The id that stands for a key of the legacy form, where ids are any strings and the empty one is none. */
    long idOf(String key) {
        return key.isEmpty() ? NO_ID : legacyIds.computeIfAbsent(key, unused -> newId());
    }

    /** The id under which the maps now have a string that came without one. */
    long addString(String text) {
        long id = newId();
        strings.put(id, text);
        return id;
    }

    void putFrame(long id, long parentId, long nameId) {
        frameParents.put(id, parentId);
        frameNameIds.put(id, nameId);
    }

    void putType(long id, long nameId) {
        typeNameIds.put(id, nameId);
    }

    void putString(long id, String text) {
        strings.put(id, text);
    }

    boolean hasFrame(long id) {
        return id != NO_ID && frameParents.containsKey(id);
    }

    long parentOf(long frameId) {
        return frameParents.get(frameId);
    }

    String frameName(long id) {
        return strings.getOrDefault(frameNameIds.get(id), UNKNOWN);
    }

    String typeName(long id) {
        return typeNameIds.containsKey(id) ? unwrap(strings.getOrDefault(typeNameIds.get(id), UNKNOWN)) : UNKNOWN;
    }

    /** Far below any id that Chromium writes. */
    private long newId() {
        return ++lastNewId;
    }

    // const char *WTF::GetStringWithTypeName() [T = Box]   or, from GCC, [with T = Box]
    private static String unwrap(String typeName) {
        int start = Math.max(typeName.indexOf("[T = "), typeName.indexOf("[with T = "));
        return start >= 0 && typeName.endsWith("]")
                ? typeName.substring(typeName.indexOf('=', start) + 2, typeName.length() - 1)
                : typeName;
    }
}
