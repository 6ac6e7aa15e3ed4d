package dev.memtally.format.join;

import dev.memtally.model.Snapshot;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The snapshots that the last join made, by what each was made of. Those that a join does not ask for are dropped. */
final class Memo {
    private Map<Object, Snapshot> previous = new HashMap<>();
    private Map<Object, Snapshot> current = new HashMap<>();

    void startJoin() {
        previous = current;
        current = new HashMap<>(2 * previous.size());
    }

    Snapshot get(Object ingredients, Supplier<Snapshot> make) {
        Snapshot known = current.getOrDefault(ingredients, previous.get(ingredients));
        Snapshot snapshot = known != null ? known : make.get();
        current.put(ingredients, snapshot);
        return snapshot;
    }
}
