package dev.memtally.format.chromium.graph;

import com.carrotsearch.hppc.IntArrayList;
import dev.memtally.model.Lazy;
import dev.memtally.model.Metric;
import dev.memtally.model.NodeRef;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Sharing;
import dev.memtally.model.Tree;
import dev.memtally.model.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A dump's sharing, worked out from its edges when asked for. A block is the node at which chains of ownership end, and
 * its holders are the processes' nodes along those chains:
 *
 * <pre>
 * Renderer  cc/tile_memory/resource_7 ──> shared_memory/A1 ──┐
 * GPU       gpu/transfer_memory/buffer_2 ──> shared_memory/A1 ──┴──> global/3f9c
 * </pre>
 */
final class OwnershipSharing implements Sharing {
    /** A tree whose nodes are numbered from {@code first} in the row of all the dump's nodes. */
    record PlacedTree(long pid, View view, Tree tree, int first) {}

    static final class Edges {
        private final IntArrayList owners = new IntArrayList();
        private final IntArrayList targets = new IntArrayList();
        private final IntArrayList importances = new IntArrayList();

        void add(int owner, int target, int importance) {
            owners.add(owner);
            targets.add(target);
            importances.add(importance);
        }
    }

    private final List<PlacedTree> trees;
    private final int[] firstOfTree;
    private final int[] owners;
    private final int[] targets;
    private final int[] importances;
    private final Supplier<List<Block>> blocks = Lazy.of(this::findBlocks);

    OwnershipSharing(List<PlacedTree> trees, Edges edges) {
        this.trees = trees;
        firstOfTree = new int[trees.size()];
        for (int at = 0; at < firstOfTree.length; at++) {
            firstOfTree[at] = trees.get(at).first;
        }
        owners = edges.owners.toArray();
        targets = edges.targets.toArray();
        importances = edges.importances.toArray();
    }

    @Override
    public List<Ownership> ownerships(NodeRef ref) {
        int node = find(ref);
        var found = new ArrayList<Ownership>();
        for (int edge = 0; edge < owners.length; edge++) {
            if (owners[edge] == node || targets[edge] == node) {
                found.add(new Ownership(refOf(owners[edge]), refOf(targets[edge]), importances[edge]));
            }
        }
        return found;
    }

    @Override
    public List<Block> blocks() {
        return blocks.get();
    }

    private List<Block> findBlocks() {
        var chains = new Chains();
        Map<Integer, List<Integer>> holdersByEnd = new LinkedHashMap<>();
        for (int owner : owners) {
            int end = chains.endOf(owner);
            holdersByEnd
                    .computeIfAbsent(end, unused -> new ArrayList<>(List.of(end)))
                    .add(owner);
        }
        var found = new ArrayList<Block>();
        holdersByEnd.forEach((end, holders) -> {
            holders.removeIf(node -> treeOf(node).pid == ProcessInfo.ALL);
            if (spansProcesses(holders) && valueOf(end, Metric.SIZE) > 0) {
                found.add(blockOf(end, holders, chains.charged));
            }
        });
        return List.copyOf(found);
    }

    private boolean spansProcesses(List<Integer> holders) {
        for (int node : holders) {
            if (treeOf(node).pid != treeOf(holders.get(0)).pid) {
                return true;
            }
        }
        return false;
    }

    /** The name of a global node is a hash, so a block is named after the holder that is charged most. */
    private Block blockOf(int end, List<Integer> nodes, long[] charged) {
        List<Holder> holders = nodes.stream()
                .map(node -> new Holder(refOf(node), Math.max(charged[node], 0)))
                .sorted(Comparator.comparingLong(Holder::chargedBytes).reversed())
                .toList();
        return new Block(holders.get(0).node().path().toString(), valueOf(end, Metric.SIZE), holders);
    }

    private int find(NodeRef ref) {
        for (PlacedTree placed : trees) {
            if (placed.pid == ref.pid() && placed.view == ref.view()) {
                int node = placed.tree.find(ref.path());
                return node == Tree.NONE ? Tree.NONE : placed.first + node;
            }
        }
        return Tree.NONE;
    }

    private PlacedTree treeOf(int node) {
        int at = Arrays.binarySearch(firstOfTree, node);
        return trees.get(at >= 0 ? at : -at - 2);
    }

    private NodeRef refOf(int node) {
        PlacedTree placed = treeOf(node);
        return new NodeRef(placed.pid, placed.view, placed.tree.path(node - placed.first));
    }

    private long valueOf(int node, Metric metric) {
        PlacedTree placed = treeOf(node);
        return placed.tree.valueOrZero(node - placed.first, metric);
    }

    /** Where each node's bytes lie. The steps follow edges and parents, in which the solved graph has no circle. */
    private final class Chains {
        /** What the node owns; else its parent, if that is or lies in a node with an edge; else none. */
        private final int[] next;

        /** Effective size, less that of descendants whose own edge takes their bytes elsewhere. */
        private final long[] charged;

        Chains() {
            PlacedTree last = trees.get(trees.size() - 1);
            next = new int[last.first + last.tree.size()];
            charged = new long[next.length];
            Arrays.fill(next, Tree.NONE);
            boolean[] isInEdge = new boolean[next.length];
            for (int edge = 0; edge < owners.length; edge++) {
                next[owners[edge]] = targets[edge];
                isInEdge[owners[edge]] = true;
                isInEdge[targets[edge]] = true;
            }
            for (PlacedTree placed : trees) {
                charge(placed);
                linkToParents(placed, isInEdge);
            }
        }

        int endOf(int node) {
            int end = node;
            while (next[end] != Tree.NONE) {
                end = next[end];
            }
            // Shortens the chain for the next owner that joins it.
            for (int at = node; at != end; ) {
                int following = next[at];
                next[at] = end;
                at = following;
            }
            return end;
        }

        private void charge(PlacedTree placed) {
            Tree tree = placed.tree;
            long[] elsewhere = new long[tree.size()];
            for (int node = tree.size() - 1; node > Tree.ROOT; node--) {
                long bytes = tree.valueOrZero(node, Metric.EFFECTIVE_SIZE);
                charged[placed.first + node] = bytes - elsewhere[node];
                elsewhere[tree.parent(node)] += next[placed.first + node] != Tree.NONE ? bytes : elsewhere[node];
            }
        }

        private void linkToParents(PlacedTree placed, boolean[] isInEdge) {
            for (int node = placed.first + 1; node < placed.first + placed.tree.size(); node++) {
                int parent = placed.first + placed.tree.parent(node - placed.first);
                isInEdge[node] |= isInEdge[parent];
                if (isInEdge[parent] && next[node] == Tree.NONE) {
                    next[node] = parent;
                }
            }
        }
    }
}
