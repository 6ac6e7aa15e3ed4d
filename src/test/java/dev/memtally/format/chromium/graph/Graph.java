package dev.memtally.format.chromium.graph;

import dev.memtally.format.Diagnostics;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** A dump for tests, in no syntax. A node is named {@code pid:path}, or by its path alone in process 1. */
final class Graph {
    final Diagnostics diagnostics = new Diagnostics();

    private final AllocatorPaths paths = new AllocatorPaths();
    private final Map<Long, Listing.Builder> listings = new LinkedHashMap<>();
    private final Map<String, Integer> guids = new HashMap<>();
    private Snapshot solved;

    Graph node(String name) {
        return add(name, Tree.ABSENT, false);
    }

    Graph node(String name, long size) {
        return add(name, size, false);
    }

    Graph weak(String name, long size) {
        return add(name, size, true);
    }

    Graph owns(String owner, String owned) {
        return owns(owner, owned, 0);
    }

    Graph owns(String owner, String owned, int importance) {
        listingOf(owner).addEdge(guidOf(owner), guidOf(owned), importance);
        return this;
    }

    Snapshot solved() {
        if (solved == null) {
            Snapshot.Builder snapshot = Snapshot.builder();
            var parts = listings.entrySet().stream()
                    .map(entry -> new OwnershipGraph.Part(
                            entry.getKey(), entry.getValue().build()))
                    .toList();
            new OwnershipGraph(parts, paths, diagnostics).solveInto(snapshot);
            solved = snapshot.build();
        }
        return solved;
    }

    long size(String name) {
        return solved().value(ref(name), Metric.SIZE);
    }

    long effective(String name) {
        return solved().value(ref(name), Metric.EFFECTIVE_SIZE);
    }

    boolean has(String name) {
        NodeRef ref = ref(name);
        return solved().tree(ref.pid(), ref.view())
                .filter(tree -> tree.find(ref.path()) != Tree.NONE)
                .isPresent();
    }

    static NodeRef ref(String name) {
        String path = pathOf(name);
        return path.startsWith("global/")
                ? new NodeRef(ProcessInfo.ALL, View.GLOBAL, NodePath.parse(path.substring("global/".length())))
                : new NodeRef(pidOf(name), View.ALLOCATORS, NodePath.parse(path));
    }

    private Graph add(String name, long size, boolean isWeak) {
        Listing.Builder listing = listingOf(name);
        listing.guid(guidOf(name));
        listing.weak(isWeak);
        if (size != Tree.ABSENT) {
            listing.size(size);
        }
        listing.addNode(paths.of(pathOf(name)));
        return this;
    }

    private Listing.Builder listingOf(String name) {
        return listings.computeIfAbsent(pidOf(name), pid -> new Listing.Builder());
    }

    private long guidOf(String name) {
        return guids.computeIfAbsent(ref(name).toString(), unused -> guids.size());
    }

    private static long pidOf(String name) {
        return name.contains(":") ? Long.parseLong(name.substring(0, name.indexOf(':'))) : 1;
    }

    private static String pathOf(String name) {
        return name.substring(name.indexOf(':') + 1);
    }
}
