package dev.memtally.format.chromium.heap;

import dev.memtally.format.Diagnostics;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes trees of a trace's heaps, keeping for each process what one heap leaves to the next. */
public final class HeapProfiles {
    private final Map<Long, HeapMaps> maps = new HashMap<>();
    private final Map<Long, FrameLabels> labels = new HashMap<>();
    private final Diagnostics diagnostics;

    public HeapProfiles(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    public void add(long pid, LegacyNames names) {
        names.addTo(mapsOf(pid));
    }

    /** Call it in time order, after all names are added. Without labels, the process's last ones serve. */
    public Map<View, Tree> treesOf(long pid, Heap heap, @Nullable FrameLabels ownLabels) {
        if (ownLabels != null) {
            labels.put(pid, ownLabels);
        }
        var trees = new HeapTrees(diagnostics);
        heap.addTo(trees, mapsOf(pid));
        return trees.build(labels.getOrDefault(pid, new FrameLabels())::of);
    }

    private HeapMaps mapsOf(long pid) {
        return maps.computeIfAbsent(pid, unused -> new HeapMaps());
    }
}
