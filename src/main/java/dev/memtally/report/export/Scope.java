package dev.memtally.report.export;

import dev.memtally.model.Capture;
import dev.memtally.model.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The part of a capture to export. What is not given is not narrowed. */
public record Scope(Optional<Integer> snapshot, Optional<Long> pid, Optional<String> viewId) {
    public static final Scope EVERYTHING = new Scope(Optional.empty(), Optional.empty(), Optional.empty());

    /** The rows of the gauge are exported as if they were a view of this name. */
    public static final String ATTRIBUTION = "attribution";

    List<Integer> snapshotsOf(Capture capture) {
        return snapshot.map(List::of)
                .orElseGet(() ->
                        IntStream.range(0, capture.snapshots().size()).boxed().toList());
    }

    boolean includes(long candidatePid) {
        return pid.isEmpty() || pid.get() == candidatePid;
    }

    boolean includes(View view) {
        return viewId.map(view.id()::equals).orElse(true);
    }

    boolean includesAttribution() {
        return viewId.map(ATTRIBUTION::equals).orElse(true);
    }
}
