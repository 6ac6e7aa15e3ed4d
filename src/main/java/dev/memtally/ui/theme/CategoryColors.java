package dev.memtally.ui.theme;

import dev.memtally.model.View;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each process, and each top-level node of a view, a colour that it keeps in every chart of one capture. Colours
 * go out in order of asking, so ask for the largest first. Any thread may ask.
 */
public final class CategoryColors {
    private static final List<Swatch> SWATCHES = List.copyOf(EnumSet.range(Swatch.CATEGORY_1, Swatch.CATEGORY_10));

    private final Map<Long, Swatch> processes = new HashMap<>();
    private final Map<View, Map<String, Swatch>> categories = new EnumMap<>(View.class);

    public synchronized Swatch ofProcess(long pid) {
        return assigned(processes, pid);
    }

    public synchronized Swatch of(View view, String name) {
        return name.equals(view.remainderName()) || (view == View.BUCKETS && name.equals("Free"))
                ? Swatch.OTHER
                : assigned(categories.computeIfAbsent(view, unused -> new HashMap<>()), name);
    }

    private static <K> Swatch assigned(Map<K, Swatch> given, K key) {
        Swatch next = SWATCHES.get(given.size() % SWATCHES.size());
        return given.computeIfAbsent(key, unused -> next);
    }
}
