package dev.memtally.format.fuchsia;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.memtally.format.Diagnostics;
import dev.memtally.format.fuchsia.DeviceCapture.HeldKoids;
import dev.memtally.model.ProcessInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** Which VMOs each process holds directly. A capture is not atomic, so its tables need not agree. */
final class VmoHoldings {
    private final VmoTable vmos;
    private final List<Holder> holders = new ArrayList<>();

    VmoHoldings(DeviceCapture capture, Diagnostics diagnostics) {
        vmos = capture.vmos();
        if (vmos.hasRepeatedRows()) {
            diagnostics.warn("A VMO is listed more than once; its first row was used.");
        }
        var seen = new HashSet<Long>();
        for (HeldKoids held : capture.processes()) {
            ProcessInfo process = held.process();
            if (seen.add(process.pid())) {
                holders.add(new Holder(process, resolve(held.vmoKoids(), diagnostics)));
            } else {
                diagnostics.warn(
                        "koid " + process.pid(), "A process is listed more than once; its first row was used.");
            }
        }
    }

    VmoTable vmos() {
        return vmos;
    }

    List<Holder> holders() {
        return holders;
    }

    private IntArrayList resolve(LongArrayList koids, Diagnostics diagnostics) {
        var rows = new IntArrayList(koids.size());
        for (int at = 0; at < koids.size(); at++) {
            int vmo = vmos.find(koids.get(at));
            if (vmo != VmoTable.NONE) {
                rows.add(vmo);
            } else {
                diagnostics.warn(
                        "koid " + koids.get(at),
                        "A process holds a VMO that is not listed, as happens when one comes or goes during a capture.");
            }
        }
        return rows;
    }

    record Holder(ProcessInfo process, IntArrayList vmos) {}
}
