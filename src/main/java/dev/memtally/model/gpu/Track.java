package dev.memtally.model.gpu;

import dev.memtally.model.Bisection;
import dev.memtally.model.Lazy;
import dev.memtally.model.Tree;
import java.util.List;
import java.util.function.Supplier;

/** One run's totals as the log is read, and the checkpoints that they leave behind. */
final class Track {
    final int run;
    final int startPosition;
    final Totals totals = new Totals();
    final AppendOnlyList<Checkpoint> checkpoints = new AppendOnlyList<>(new Checkpoint[0]);

    /** Just after the run's latest event. */
    int endPosition;

    long largestBytes;

    Track(int run, int startPosition) {
        this.run = run;
        this.startPosition = startPosition;
    }

    Frozen frozen() {
        Totals last = totals.copy();
        return new Frozen(checkpoints.frozen(), last, Lazy.of(last::toTree));
    }

    record Checkpoint(int position, Totals totals) {}

    /** A track as far as one {@link GpuLog} goes. None of its totals may be changed. */
    record Frozen(List<Checkpoint> checkpoints, Totals last, Supplier<Tree> lastTree) {
        /** A copy of the totals at a position where checkpoints were taken. A run that was idle has an earlier one. */
        Totals copyAt(int position) {
            int index = Bisection.lastWhere(checkpoints.size(), at -> checkpoints.get(at).position <= position);
            return index < 0 ? new Totals() : checkpoints.get(index).totals.copy();
        }
    }
}
