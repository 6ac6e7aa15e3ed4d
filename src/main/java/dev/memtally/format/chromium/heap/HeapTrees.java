package dev.memtally.format.chromium.heap;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.memtally.format.Diagnostics;
import dev.memtally.model.Limits;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.Unit;
import dev.memtally.model.View;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Builds one process's heap at one moment: allocators, and below each its stacks or its types. Figures are a node's own
 * until the end. Frames of one name under one caller are one node, since ids mean nothing from one dump to the next.
 */
final class HeapTrees {
    /** Leaves a level for the allocator, and one for the row that shows a frame's own bytes. */
    static final int MAX_FRAMES = Limits.MAX_TREE_DEPTH - 2;

    private static final int UNPLACED = -2;
    private static final int BEING_PLACED = -3;

    private final TreeBuilder stacks = new TreeBuilder().set(Tree.ROOT, Metric.SIZE, 0);
    private final TreeBuilder types = new TreeBuilder();
    private final IntArrayList frameDepths = IntArrayList.from(0);
    private final Diagnostics diagnostics;
    private boolean hasTypes;
    private boolean isCut;
    private boolean hasCycle;

    HeapTrees(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    Allocator allocator(String name, HeapMaps maps) {
        return new Allocator(name, maps);
    }

    Map<View, Tree> build(UnaryOperator<String> frameLabels) {
        if (isCut) {
            diagnostics.warn("A heap has stacks deeper than " + Unit.countOf(MAX_FRAMES, "frame")
                    + "; their bytes are charged to the frame at that depth.");
        }
        if (hasCycle) {
            diagnostics.warn("A heap has a frame that is its own caller; the stack was cut there.");
        }
        Tree byStack = stacks.rollUp().build().withLabels(frameLabels);
        return hasTypes
                ? Map.of(View.HEAP, byStack, View.HEAP_TYPES, types.rollUp().build())
                : Map.of(View.HEAP, byStack);
    }

    /** The node of a call from that node; the caller itself where the stack is cut. */
    private int callee(int caller, String name) {
        if (frameDepths.get(caller) == MAX_FRAMES) {
            isCut = true;
            return caller;
        }
        return child(caller, name, frameDepths.get(caller) + 1);
    }

    private int child(int parent, String name, int frameDepth) {
        int node = stacks.child(parent, name);
        if (node == frameDepths.size()) {
            frameDepths.add(frameDepth);
        }
        return node;
    }

    private static void add(TreeBuilder tree, int node, long sizeBytes, long count) {
        tree.add(node, Metric.SIZE, sizeBytes).add(node, Metric.COUNT, count);
    }

    /** One allocator's part of the trees. A count may be {@link Tree#ABSENT}. */
    final class Allocator {
        private final HeapMaps maps;
        private final int stackRoot;
        private final int typeRoot;
        private final LongIntHashMap frameNodes = new LongIntHashMap();
        private final LongIntHashMap typeNodes = new LongIntHashMap();
        private final LongArrayList unplaced = new LongArrayList();

        private Allocator(String name, HeapMaps maps) {
            this.maps = maps;
            stackRoot = child(Tree.ROOT, name, 0);
            typeRoot = types.child(Tree.ROOT, name);
        }

        /** Each frame is placed once, so the cost is linear. One that the maps lack stands for the allocator. */
        int nodeOf(long frameId) {
            long id = frameId;
            int node = frameNodes.getOrDefault(id, UNPLACED);
            while (node == UNPLACED && maps.hasFrame(id)) {
                frameNodes.put(id, BEING_PLACED);
                unplaced.add(id);
                id = maps.parentOf(id);
                node = frameNodes.getOrDefault(id, UNPLACED);
            }
            hasCycle |= node == BEING_PLACED;
            node = node < 0 ? stackRoot : node;
            while (!unplaced.isEmpty()) {
                id = unplaced.removeLast();
                node = callee(node, maps.frameName(id));
                frameNodes.put(id, node);
            }
            return node;
        }

        int nodeOf(List<String> outermostFirst) {
            int node = stackRoot;
            for (String frame : outermostFirst.subList(0, Math.min(outermostFirst.size(), MAX_FRAMES + 1))) {
                node = callee(node, frame);
            }
            return node;
        }

        /** Whether the frame has a node, rather than being unknown or lying below a cut. */
        boolean hasOwnNode(long frameId) {
            if (!maps.hasFrame(frameId)) {
                diagnostics.warn(
                        "A heap refers to a frame that the trace does not name; its bytes stay with its caller.");
                return false;
            }
            return nodeOf(frameId) != nodeOf(maps.parentOf(frameId));
        }

        /** Objects of one type that one stack allocated. */
        void addRow(long frameId, long typeId, long sizeBytes, long count) {
            addToStack(nodeOf(frameId), sizeBytes, count);
            addToType(typeId, sizeBytes, count);
        }

        void addToStack(int node, long sizeBytes, long count) {
            add(stacks, node, sizeBytes, count);
        }

        void addToType(long typeId, long sizeBytes, long count) {
            if (typeId != HeapMaps.NO_ID && !typeNodes.containsKey(typeId)) {
                typeNodes.put(typeId, types.child(typeRoot, maps.typeName(typeId)));
                hasTypes = true;
            }
            add(types, typeNodes.getOrDefault(typeId, typeRoot), sizeBytes, count);
        }

        /** For figures that include their descendants: leaves each node what its children do not have. */
        void makeFiguresExclusive() {
            for (Metric metric : List.of(Metric.SIZE, Metric.COUNT)) {
                makeExclusive(stacks, stackRoot, metric);
                makeExclusive(types, typeRoot, metric);
            }
        }

        /** The allocator's nodes are the tree's last ones. */
        private static void makeExclusive(TreeBuilder tree, int root, Metric metric) {
            long[] inChildren = new long[tree.size() - root];
            for (int node = tree.size() - 1; node >= root; node--) {
                long below = inChildren[node - root];
                long inclusive = Math.max(tree.value(node, metric), below);
                if (tree.value(node, metric) != Tree.ABSENT) {
                    tree.set(node, metric, inclusive - below);
                }
                if (node > root) {
                    inChildren[tree.parent(node) - root] =
                            Limits.checked(inChildren[tree.parent(node) - root] + inclusive);
                }
            }
        }
    }
}
