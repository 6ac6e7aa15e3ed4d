package dev.memtally.format.fuchsia;

import dev.memtally.format.Diagnostics;
import dev.memtally.format.OrderedTasks;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Works out a capture's trees. Those of the device and those of its processes take about as long, side by side. */
final class DeviceSnapshot {
    private DeviceSnapshot() {}

    static Snapshot of(DeviceCapture capture, List<BucketDefinition> definitions, Diagnostics diagnostics)
            throws IOException {
        var holdings = new Holdings(capture, diagnostics);
        var halves = new ArrayList<Snapshot>();
        try (var tasks = new OrderedTasks<Snapshot>(halves::add)) {
            tasks.submit(() -> ofDevice(capture, holdings, definitions));
            tasks.submit(() -> ofProcesses(holdings));
            tasks.finish();
        }
        return halves.get(0).filledFrom(halves.get(1));
    }

    private static Snapshot ofDevice(DeviceCapture capture, Holdings holdings, List<BucketDefinition> definitions) {
        BucketAssignment buckets = BucketAssignment.of(holdings, capture, definitions);
        KernelStats kernel = capture.kernel();
        return Snapshot.builder()
                .at(capture.moment())
                .put(ProcessInfo.ALL, View.VMOS, VmoTrees.ofDevice(capture.vmos()))
                .put(ProcessInfo.ALL, View.BUCKETS, BucketTree.of(holdings, buckets, kernel, capture.orphanedBytes()))
                .put(ProcessInfo.ALL, View.KERNEL, kernel.tree(capture.orphanedBytes()))
                .build();
    }

    private static Snapshot ofProcesses(Holdings holdings) {
        var charges = new Charges(holdings);
        var trees = new VmoTrees(charges);
        Snapshot.Builder snapshot = Snapshot.builder().sharing(new VmoSharing(charges));
        for (Charges.Account account : charges.accounts()) {
            snapshot.put(account.process().pid(), View.VMOS, trees.of(account));
        }
        return snapshot.build();
    }
}
