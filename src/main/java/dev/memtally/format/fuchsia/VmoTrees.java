package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.IntArrayList;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;

/** Private, scaled and total bytes of each process, by VMO group and then by name. */
final class VmoTrees {
    private final Charges charges;
    private final VmoTable vmos;
    private final VmoNames names;

    /** The running sums of the process in hand, by name index. They are all zero between processes. */
    private final int[] counts;

    private final Sums committed;
    private final Sums populated;

    VmoTrees(Charges charges) {
        this.charges = charges;
        vmos = charges.vmos();
        names = vmos.names();
        counts = new int[names.size()];
        committed = new Sums(names.size(), Metric.PRIVATE, Metric.PSS, Metric.RESIDENT);
        populated = new Sums(names.size(), Metric.PRIVATE_POPULATED, Metric.PSS_POPULATED, Metric.RESIDENT_POPULATED);
    }

    /** Every VMO of the device once, by group. */
    static Tree ofDevice(VmoTable vmos) {
        VmoNames names = vmos.names();
        long[] sizes = new long[names.size()];
        int[] counts = new int[names.size()];
        for (int vmo = 0; vmo < vmos.size(); vmo++) {
            sizes[vmos.nameIndex(vmo)] += vmos.committedBytes(vmo);
            counts[vmos.nameIndex(vmo)]++;
        }
        TreeBuilder tree = new TreeBuilder().set(Tree.ROOT, Metric.SIZE, 0).set(Tree.ROOT, Metric.COUNT, 0);
        for (int name = 0; name < counts.length; name++) {
            if (counts[name] > 0) {
                int group = tree.child(Tree.ROOT, names.group(name));
                tree.add(group, Metric.SIZE, sizes[name]).add(group, Metric.COUNT, counts[name]);
            }
        }
        return tree.rollUp().build();
    }

    Tree of(Charges.Account account) {
        IntArrayList usedNames = sumByName(account.vmos());
        var tree = new TreeBuilder(usedNames.size() + 16);
        addEmptyRoot(tree);
        for (int at = 0; at < usedNames.size(); at++) {
            moveInto(tree, usedNames.get(at));
        }
        return tree.rollUp().build();
    }

    private IntArrayList sumByName(IntArrayList charged) {
        var usedNames = new IntArrayList();
        for (int at = 0; at < charged.size(); at++) {
            int vmo = charged.get(at);
            int name = vmos.nameIndex(vmo);
            if (counts[name]++ == 0) {
                usedNames.add(name);
            }
            committed.add(name, vmos.committedBytes(vmo), charges.sharerCount(vmo));
            populated.add(name, vmos.populatedBytes(vmo), charges.sharerCount(vmo));
        }
        return usedNames;
    }

    /** A process that holds nothing has figures of zero, not absent ones. */
    private void addEmptyRoot(TreeBuilder tree) {
        tree.set(Tree.ROOT, Metric.COUNT, 0).set(Tree.ROOT, Metric.SHARED, 0);
        committed.addTo(tree, Tree.ROOT, 0, 0, 0);
        if (vmos.hasPopulatedBytes()) {
            populated.addTo(tree, Tree.ROOT, 0, 0, 0);
        }
    }

    private void moveInto(TreeBuilder tree, int name) {
        int group = tree.child(Tree.ROOT, names.group(name));
        int node = names.isBelowGroup(name) ? tree.child(group, names.name(name)) : group;
        tree.add(node, Metric.COUNT, counts[name]).add(node, Metric.SHARED, committed.sharedBytes(name));
        counts[name] = 0;
        committed.moveInto(tree, node, name);
        if (vmos.hasPopulatedBytes()) {
            populated.moveInto(tree, node, name);
        }
    }

    private static final class Sums {
        private final long[] privateBytes;
        private final long[] scaledBytes;
        private final long[] totalBytes;
        private final Metric privateMetric;
        private final Metric scaledMetric;
        private final Metric totalMetric;

        Sums(int nameCount, Metric privateMetric, Metric scaledMetric, Metric totalMetric) {
            privateBytes = new long[nameCount];
            scaledBytes = new long[nameCount];
            totalBytes = new long[nameCount];
            this.privateMetric = privateMetric;
            this.scaledMetric = scaledMetric;
            this.totalMetric = totalMetric;
        }

        /** The share is rounded down for each VMO, as ffx does. */
        void add(int name, long bytes, int sharerCount) {
            privateBytes[name] += sharerCount == 1 ? bytes : 0;
            scaledBytes[name] += bytes / sharerCount;
            totalBytes[name] += bytes;
        }

        long sharedBytes(int name) {
            return totalBytes[name] - privateBytes[name];
        }

        void moveInto(TreeBuilder tree, int node, int name) {
            addTo(tree, node, privateBytes[name], scaledBytes[name], totalBytes[name]);
            privateBytes[name] = 0;
            scaledBytes[name] = 0;
            totalBytes[name] = 0;
        }

        void addTo(TreeBuilder tree, int node, long alone, long scaled, long total) {
            tree.add(node, privateMetric, alone).add(node, scaledMetric, scaled).add(node, totalMetric, total);
        }
    }
}
