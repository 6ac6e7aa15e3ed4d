package dev.memtally.format.chromium.graph;

import static dev.memtally.model.Tree.NONE;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.memtally.format.Diagnostics;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The allocator nodes of all processes in one dump, and who owns what. "A owns B" means that A's bytes are part of B's,
 * and are to be charged to A. The steps and their results are those of Chromium's trace viewer.
 */
public final class OwnershipGraph {
    /** A listing and the process that it came from. */
    public record Part(long pid, Listing listing) {}

    private final List<Part> parts;
    private final AllocatorPaths paths;
    private final Diagnostics diagnostics;
    private final Nodes nodes;
    private final LongIntHashMap nodeByTreeAndPath;
    private final LongIntHashMap nodeByGuid;
    private final Map<Long, Integer> rootByPid = new LinkedHashMap<>();
    private final int globalRoot;
    private int listed;

    public OwnershipGraph(List<Part> parts, AllocatorPaths paths, Diagnostics diagnostics) {
        this.parts = parts;
        this.paths = paths;
        this.diagnostics = diagnostics;
        int listedCount = 0;
        for (Part part : parts) {
            listedCount += part.listing.paths.length;
        }
        // Implied ancestors and <unspecified> nodes come on top.
        int expectedCount = listedCount + listedCount / 4;
        nodes = new Nodes(expectedCount);
        nodeByTreeAndPath = new LongIntHashMap(expectedCount);
        nodeByGuid = new LongIntHashMap(listedCount);
        globalRoot = rootOf(ProcessInfo.ALL);
    }

    /** Gives the snapshot each process's allocators, the global nodes, and their sharing. Call it once. */
    public void solveInto(Snapshot.Builder snapshot) {
        for (Part part : parts) {
            addNodes(rootOf(part.pid), part.listing);
        }
        for (Part part : parts) {
            addEdges(part.listing);
        }
        int[] order = order();
        WeakNodes.spreadRemoval(nodes, order);
        if (addTracingOverhead()) {
            order = order();
        }
        inheritGlobalSizes(order);
        Sizes.compute(nodes, order);
        double[] effectiveSizes = EffectiveSizes.compute(nodes, order);
        new SolvedTrees(nodes, effectiveSizes, List.copyOf(rootByPid.keySet()), parts).putInto(snapshot);
    }

    private int rootOf(long pid) {
        return rootByPid.computeIfAbsent(pid, unused -> nodes.addRoot());
    }

    private void addNodes(int processRoot, Listing listing) {
        if (listing.hasImpossibleSize) {
            diagnostics.lost("An allocator's size is not a possible number of bytes, and is left out.");
        }
        for (int at = 0; at < listing.paths.length; at++, listed++) {
            addNode(processRoot, listing, at);
        }
    }

    /** A node that is listed again is the same node: its first size holds, and it is weak only if it always is. */
    private void addNode(int processRoot, Listing listing, int at) {
        AllocatorPath path = listing.paths[at];
        int node = nodeAt(path.isGlobal() ? globalRoot : processRoot, path);
        if (node == globalRoot) {
            // Perfetto's exporter lists "global" itself, with the sum of its children, under the browser's pid.
            return;
        }
        boolean isWeak = (listing.flags[at] & Listing.WEAK) != 0;
        nodes.isRemoved[node] = isWeak && (nodes.listedAt[node] == NONE || nodes.isRemoved[node]);
        if (!nodes.hasSize(node)) {
            nodes.size[node] = listing.sizes[at];
            nodes.objectCount[node] = Math.max(nodes.objectCount[node], listing.objectCounts[at]);
            nodes.listedAt[node] = listed;
        }
        if ((listing.flags[at] & Listing.HAS_GUID) != 0) {
            nodeByGuid.putIfAbsent(listing.guids[at], node);
        }
    }

    private int nodeAt(int root, AllocatorPath path) {
        AllocatorPath parent = path.parent();
        if (parent == null) {
            return root;
        }
        int node = nodeByTreeAndPath.getOrDefault(keyOf(root, path), NONE);
        if (node == NONE) {
            node = nodes.addChild(nodeAt(root, parent), path.name());
            nodeByTreeAndPath.put(keyOf(root, path), node);
        }
        return node;
    }

    private static long keyOf(int root, AllocatorPath path) {
        return (long) root << 32 | path.id();
    }

    private void addEdges(Listing listing) {
        for (int at = 0; at < listing.edgeSources.length; at++) {
            int owner = nodeByGuid.getOrDefault(listing.edgeSources[at], NONE);
            if (owner != NONE && !nodes.isOwner(owner)) {
                nodes.target[owner] = nodeByGuid.getOrDefault(listing.edgeTargets[at], NONE);
                nodes.importance[owner] = listing.edgeImportances[at];
            }
        }
    }

    private int[] order() {
        var order = new DependencyOrder(nodes);
        if (order.hadCycle()) {
            diagnostics.warn("Some allocators own each other in a circle; the edge that closes it is left out.");
        }
        return order.parentsAndTargetsFirst();
    }

    /** Until about 2020 the trace buffer was reported as {@code tracing}, and also within the heap that it came from. */
    private boolean addTracingOverhead() {
        boolean isAdded = false;
        for (int root : rootByPid.values()) {
            int tracing = find(root, "tracing");
            String heap = find(root, "winheap") != NONE ? "winheap" : "malloc";
            if (tracing != NONE && !nodes.isOwner(tracing) && find(root, heap) != NONE) {
                int overhead = nodeAt(root, paths.of(heap + "/allocated_objects/tracing_overhead"));
                nodes.isRemoved[overhead] = false;
                nodes.isRemoved[nodes.parent[overhead]] = false;
                nodes.target[tracing] = overhead;
                nodes.importance[tracing] = 0;
                isAdded = true;
            }
        }
        return isAdded;
    }

    private int find(int root, String fullName) {
        int node = nodeByTreeAndPath.getOrDefault(keyOf(root, paths.of(fullName)), NONE);
        return node == NONE || nodes.isRemoved[node] ? NONE : node;
    }

    /** Owners come before what they own here, so that only a listed size is passed on. */
    private void inheritGlobalSizes(int[] parentsAndTargetsFirst) {
        for (int at = parentsAndTargetsFirst.length - 1; at >= 0; at--) {
            int node = parentsAndTargetsFirst[at];
            int target = nodes.target[node];
            if (target != NONE && !nodes.hasSize(node) && nodes.tree[target] == nodes.tree[globalRoot]) {
                nodes.size[node] = nodes.size[target];
            }
        }
    }
}
