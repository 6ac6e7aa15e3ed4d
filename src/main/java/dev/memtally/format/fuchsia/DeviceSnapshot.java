package dev.memtally.format.fuchsia;

import dev.memtally.format.Diagnostics;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.util.List;

/** Works out a capture's trees: three for the device, and one for each process. */
final class DeviceSnapshot {
    private DeviceSnapshot() {}

    static Snapshot of(DeviceCapture capture, List<BucketDefinition> definitions, Diagnostics diagnostics) {
        var holdings = new VmoHoldings(capture, diagnostics);
        var charges = new Charges(holdings);
        BucketAssignment buckets = BucketAssignment.of(holdings, capture, definitions);
        KernelStats kernel = capture.kernel();
        Snapshot.Builder snapshot = Snapshot.builder()
                .at(capture.moment())
                .sharing(new VmoSharing(charges))
                .put(ProcessInfo.ALL, View.VMOS, VmoTrees.ofDevice(capture.vmos()))
                .put(ProcessInfo.ALL, View.BUCKETS, BucketTree.of(holdings, buckets, kernel, capture.orphanedBytes()))
                .put(ProcessInfo.ALL, View.KERNEL, kernel.tree(capture.orphanedBytes()));
        var trees = new VmoTrees(charges);
        for (Charges.Account account : charges.accounts()) {
            snapshot.put(account.process().pid(), View.VMOS, trees.of(account));
        }
        return snapshot.build();
    }
}
