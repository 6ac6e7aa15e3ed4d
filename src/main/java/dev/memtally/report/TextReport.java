package dev.memtally.report;

import dev.memtally.analysis.Attribution;
import dev.memtally.analysis.Usage;
import dev.memtally.model.Capture;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Unit;

public final class TextReport {
    private TextReport() {}

    public static Content of(Capture capture) {
        return out -> {
            out.write(capture.name() + ": " + capture.kind() + ", "
                    + Unit.countOf(capture.snapshots().size(), "snapshot") + "\n");
            if (!capture.snapshots().isEmpty()) {
                Snapshot last = capture.snapshots().get(capture.snapshots().size() - 1);
                out.write("Attribution: "
                        + Attribution.of(capture, last, ProcessInfo.ALL).describe(80) + "\n");
                for (Usage usage : Usage.ofProcesses(last)) {
                    out.write(Unit.BYTES.format(usage.bytes()) + " "
                            + usage.measure().label() + "  "
                            + capture.process(usage.pid()).titleWithPid() + "\n");
                }
            }
        };
    }
}
