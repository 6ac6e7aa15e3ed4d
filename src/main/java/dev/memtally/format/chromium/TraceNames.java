package dev.memtally.format.chromium;

import dev.memtally.format.chromium.graph.AllocatorPath;
import dev.memtally.format.chromium.graph.AllocatorPaths;
import dev.memtally.format.mappings.MappingClassifier;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The names that all the dumps of one trace share, each kept and examined once. For use from any thread. */
public final class TraceNames {
    final AllocatorPaths allocators = new AllocatorPaths();
    public final MappingClassifier mappings = new MappingClassifier();
    private final Map<String, String> texts = new ConcurrentHashMap<>();
    private final Map<Thread, Caches> caches = new ConcurrentHashMap<>();

    /** The same, looked up by bytes and without a lock. */
    public record Caches(NameCache<AllocatorPath> allocators, NameCache<String> texts) {}

    public Caches ofThisThread() {
        return caches.computeIfAbsent(
                Thread.currentThread(),
                thread -> new Caches(new NameCache<>(allocators::of), new NameCache<>(this::shared)));
    }

    /** The one copy of an attribute's name or text. */
    public String shared(String text) {
        String known = texts.putIfAbsent(text, text);
        return known != null ? known : text;
    }
}
