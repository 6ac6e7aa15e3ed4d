package dev.memtally.analysis;

import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Mark;
import dev.memtally.model.Snapshot;
import dev.memtally.model.Unit;
import java.util.List;

/** What a capture is known to lack. */
public final class LostData {
    private LostData() {}

    /** A sentence for each loss that the readers or a recording's marks tell of; empty if the capture is whole. */
    public static List<String> of(Capture capture) {
        List<String> reported = capture.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() == Diagnostic.Severity.DATA_LOSS)
                .map(Diagnostic::message)
                .toList();
        if (!reported.isEmpty()) {
            return reported;
        }
        long partial = capture.snapshots().stream().filter(Snapshot::isPartial).count();
        if (partial > 0) {
            return List.of("Data is missing from " + Unit.countOf(partial, "snapshot") + ".");
        }
        long gaps = capture.marks().stream()
                .filter(mark -> mark.kind() == Mark.Kind.GAP)
                .count();
        return gaps > 0
                ? List.of("The timeline has " + Unit.countOf(gaps, "gap") + " where data is missing.")
                : List.of();
    }
}
