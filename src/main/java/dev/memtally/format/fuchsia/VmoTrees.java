package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.IntArrayList;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import java.util.Arrays;

/** Private, scaled and total bytes of each process, by VMO group and then by name. */
final class VmoTrees {
    private final Charges charges;
    private final VmoTable vmos;
    private final Tree places;

    /** For the process in hand, the node of each of the {@link VmoNames#places}; the root for one that has none yet. */
    private final int[] nodeOfPlace;

    private final IntArrayList usedPlaces = new IntArrayList();

    VmoTrees(Charges charges) {
        this.charges = charges;
        vmos = charges.vmos();
        places = vmos.names().places();
        nodeOfPlace = new int[places.size()];
    }

    /** Every VMO of the device once, by group. */
    static Tree ofDevice(VmoTable vmos) {
        Tree places = vmos.names().places();
        long[] sizes = new long[places.size()];
        int[] counts = new int[places.size()];
        for (int vmo = 0; vmo < vmos.size(); vmo++) {
            int group = vmos.names().group(vmos.nameIndex(vmo));
            sizes[group] += vmos.committedBytes(vmo);
            counts[group]++;
        }
        TreeBuilder tree = new TreeBuilder().set(Tree.ROOT, Metric.SIZE, 0).set(Tree.ROOT, Metric.COUNT, 0);
        for (int group : places.children(Tree.ROOT)) {
            int node = tree.append(Tree.ROOT, places.name(group));
            tree.set(node, Metric.SIZE, sizes[group]).set(node, Metric.COUNT, counts[group]);
        }
        return tree.rollUp().build();
    }

    Tree of(Charges.Account account) {
        int[] charged = account.vmos().toArray();
        var tree = new TreeBuilder(64);
        int[] nodes = new int[charged.length];
        Arrays.setAll(nodes, at -> nodeOf(vmos.names().place(vmos.nameIndex(charged[at])), tree));
        while (!usedPlaces.isEmpty()) {
            nodeOfPlace[usedPlaces.removeLast()] = Tree.ROOT;
        }
        return withFigures(tree, charged, nodes);
    }

    private int nodeOf(int place, TreeBuilder tree) {
        if (place != Tree.ROOT && nodeOfPlace[place] == Tree.ROOT) {
            nodeOfPlace[place] = tree.append(nodeOf(places.parent(place), tree), places.name(place));
            usedPlaces.add(place);
        }
        return nodeOfPlace[place];
    }

    private Tree withFigures(TreeBuilder tree, int[] charged, int[] nodes) {
        long[] counts = new long[tree.size()];
        long[] sharedBytes = new long[tree.size()];
        var committed = new Shares(tree.size());
        var populated = new Shares(tree.size());
        for (int at = 0; at < charged.length; at++) {
            int vmo = charged[at];
            int sharerCount = charges.sharerCount(vmo);
            counts[nodes[at]]++;
            sharedBytes[nodes[at]] += sharerCount > 1 ? vmos.committedBytes(vmo) : 0;
            committed.add(nodes[at], vmos.committedBytes(vmo), sharerCount);
            populated.add(nodes[at], vmos.populatedBytes(vmo), sharerCount);
        }
        tree.setAll(Metric.COUNT, counts).setAll(Metric.SHARED, sharedBytes);
        committed.putInto(tree, Metric.PRIVATE, Metric.PSS, Metric.RESIDENT);
        if (vmos.hasPopulatedBytes()) {
            populated.putInto(tree, Metric.PRIVATE_POPULATED, Metric.PSS_POPULATED, Metric.RESIDENT_POPULATED);
        }
        return tree.rollUp().build();
    }

    /** Fuchsia's three figures, for each node. */
    private static final class Shares {
        private final long[] privateBytes;
        private final long[] scaledBytes;
        private final long[] totalBytes;

        Shares(int nodeCount) {
            privateBytes = new long[nodeCount];
            scaledBytes = new long[nodeCount];
            totalBytes = new long[nodeCount];
        }

        /** The share is rounded down for each VMO, as ffx does. */
        void add(int node, long bytes, int sharerCount) {
            if (sharerCount == 1) {
                privateBytes[node] += bytes;
            }
            scaledBytes[node] += sharerCount == 1 ? bytes : bytes / sharerCount;
            totalBytes[node] += bytes;
        }

        void putInto(TreeBuilder tree, Metric asPrivate, Metric asScaled, Metric asTotal) {
            tree.setAll(asPrivate, privateBytes).setAll(asScaled, scaledBytes).setAll(asTotal, totalBytes);
        }
    }
}
