package dev.memtally.format.mappings;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Classifies each distinct name once, from any thread. Use one for all the processes and snapshots of an input, whose
 * trees then share their names too.
 */
public final class MappingClassifier {
    private final Map<String, MappingKind> kinds = new ConcurrentHashMap<>();

    MappingKind kindOf(String name) {
        MappingKind known = kinds.get(name);
        return known != null ? known : kinds.computeIfAbsent(name, MappingKind::of);
    }
}
