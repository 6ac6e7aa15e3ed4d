package dev.memtally.model.gpu;

import dev.memtally.model.gpu.GpuRun.FailedAllocation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The failed allocations of a run. An app that is out of memory can fail without end, so the list is bounded. */
final class Failures {
    private static final int MAX_LISTED = 1_000;
    private static final int MAX_TRACKER_NOTES = 40;
    private static final String REST = "(further failures)";

    private final List<FailedAllocation> listed = new ArrayList<>();
    private int lastPosition;

    /** Returns whether it is a new entry, rather than one more of the last. */
    boolean add(FailedAllocation failure, int previousPositionOfRun) {
        boolean isRepeat = !listed.isEmpty()
                && lastPosition == previousPositionOfRun
                && last().type().equals(failure.type())
                && last().sizeBytes() == failure.sizeBytes();
        lastPosition = failure.position();
        if (isRepeat || listed.size() > MAX_LISTED) {
            repeatLast(1);
            return false;
        }
        listed.add(
                listed.size() < MAX_LISTED
                        ? failure
                        : new FailedAllocation(
                                REST, failure.sizeBytes(), 1, failure.position(), failure.lineNumber(), "", List.of()));
        return true;
    }

    boolean isEmpty() {
        return listed.isEmpty();
    }

    void repeatLast(long times) {
        replaceLast(last().repeats() + times, last().trackerNotes());
    }

    void annotateLast(String note) {
        List<String> notes = last().trackerNotes();
        if (notes.size() < MAX_TRACKER_NOTES && !notes.contains(note)) {
            replaceLast(
                    last().repeats(),
                    Stream.concat(notes.stream(), Stream.of(note)).toList());
        }
    }

    List<FailedAllocation> toList() {
        return List.copyOf(listed);
    }

    private FailedAllocation last() {
        return listed.get(listed.size() - 1);
    }

    private void replaceLast(long repeats, List<String> notes) {
        FailedAllocation old = last();
        listed.set(
                listed.size() - 1,
                new FailedAllocation(
                        old.type(), old.sizeBytes(), repeats, old.position(), old.lineNumber(), old.call(), notes));
    }
}
