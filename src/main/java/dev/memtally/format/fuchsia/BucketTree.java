package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.LongLongHashMap;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import java.util.Arrays;
import java.util.Set;

/**
 * All the RAM of the device: the defined buckets and Undigested, each by process name and then by VMO group, and the
 * kernel's figures. {@link Metric#BUCKETED} marks what counts as attributed.
 */
final class BucketTree {
    private static final String UNDIGESTED = "Undigested";
    private static final String ORPHANED = "Orphaned";
    private static final String KERNEL = "Kernel";
    private static final String FREE = "Free";
    private static final String IN_NO_COUNTER = "In no counter";
    private static final Set<String> BUILT_IN = Set.of(UNDIGESTED, ORPHANED, KERNEL, FREE, IN_NO_COUNTER);

    private static final String NO_PROCESS = "[no process]";
    private static final String SEVERAL_PROCESSES = "[several processes]";

    private final TreeBuilder tree = new TreeBuilder();
    private final VmoHoldings holdings;
    private final VmoTable vmos;
    private final BucketAssignment assignment;
    private final int undigested;

    private BucketTree(VmoHoldings holdings, BucketAssignment assignment) {
        this.holdings = holdings;
        this.vmos = holdings.vmos();
        this.assignment = assignment;
        undigested = assignment.names().size();
    }

    static Tree of(VmoHoldings holdings, BucketAssignment assignment, KernelStats kernel, long orphanedBytes) {
        var buckets = new BucketTree(holdings, assignment);
        buckets.addVmos(buckets.addBuckets());
        buckets.addRow(ORPHANED, orphanedBytes, false);
        buckets.addRow(KERNEL, kernel.ownBytes(), !assignment.names().isEmpty());
        buckets.addRow(FREE, kernel.freeBytes(), false);
        return kernel.withOverlappingFigures(buckets.completeTo(kernel.totalBytes()));
    }

    /** Returns each bucket's node; {@link Tree#NONE} if its VMOs do not give the stated size, so that it cannot open. */
    private int[] addBuckets() {
        long[] sums = new long[undigested + 1];
        for (int vmo = 0; vmo < vmos.size(); vmo++) {
            sums[assignment.bucketOf(vmo)] += vmos.committedBytes(vmo);
        }
        int[] nodes = new int[sums.length];
        for (int bucket = 0; bucket < nodes.length; bucket++) {
            long stated = assignment.statedBytes(bucket);
            boolean opens = stated == Tree.ABSENT || stated == sums[bucket];
            int node = addRow(rowName(bucket), opens ? 0 : stated, bucket != undigested);
            nodes[bucket] = opens ? node : Tree.NONE;
        }
        return nodes;
    }

    /** VMOs far outnumber rows, so they are summed first, by the pair of a process's node and a group. */
    private void addVmos(int[] bucketNodes) {
        String[] holderNames = holderNames();
        var bytesByRow = new LongLongHashMap();
        for (int vmo = 0; vmo < vmos.size(); vmo++) {
            int bucketNode = bucketNodes[assignment.bucketOf(vmo)];
            if (bucketNode != Tree.NONE && vmos.committedBytes(vmo) > 0) {
                long process = tree.child(bucketNode, holderNames[vmo]);
                bytesByRow.addTo(process << 32 | vmos.names().group(vmos.nameIndex(vmo)), vmos.committedBytes(vmo));
            }
        }
        long[] rows = bytesByRow.keys().toArray();
        Arrays.sort(rows);
        for (long row : rows) {
            int process = (int) (row >> 32);
            int group = tree.append(process, vmos.names().places().name((int) row));
            add(group, bytesByRow.get(row), tree.parent(process) != bucketNodes[undigested]);
        }
    }

    /** Definitions select by name, so processes of one name are one row. */
    private String[] holderNames() {
        String[] names = new String[vmos.size()];
        Arrays.fill(names, NO_PROCESS);
        for (VmoHoldings.Holder holder : holdings.holders()) {
            String name = holder.process().title();
            for (int at = 0; at < holder.vmos().size(); at++) {
                int vmo = holder.vmos().get(at);
                names[vmo] = names[vmo].equals(NO_PROCESS) || names[vmo].equals(name) ? name : SEVERAL_PROCESSES;
            }
        }
        return names;
    }

    /** The kernel's counters fall a little short of the RAM. */
    private Tree completeTo(long totalBytes) {
        long missingBytes = totalBytes - tree.rollUp().value(Tree.ROOT, Metric.SIZE);
        if (missingBytes > 0) {
            addRow(IN_NO_COUNTER, missingBytes, false);
            tree.set(Tree.ROOT, Metric.SIZE, totalBytes);
        }
        return tree.build();
    }

    /** Definitions of one name share a row, but never with a built-in one. */
    private String rowName(int bucket) {
        if (bucket == undigested) {
            return UNDIGESTED;
        }
        String name = assignment.names().get(bucket);
        return BUILT_IN.contains(name) || name.isEmpty() ? (name + " (defined)").strip() : name;
    }

    private int addRow(String name, long sizeBytes, boolean isAttributed) {
        int node = tree.child(Tree.ROOT, name);
        add(node, sizeBytes, isAttributed);
        return node;
    }

    private void add(int node, long sizeBytes, boolean isAttributed) {
        tree.add(node, Metric.SIZE, sizeBytes).add(node, Metric.BUCKETED, isAttributed ? sizeBytes : Tree.ABSENT);
    }
}
