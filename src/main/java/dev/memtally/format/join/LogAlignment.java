package dev.memtally.format.join;

import dev.memtally.model.Bisection;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Diagnostic.Severity;
import dev.memtally.model.Lazy;
import dev.memtally.model.Moment;
import dev.memtally.model.Moment.Clock;
import dev.memtally.model.Sharing;
import dev.memtally.model.Snapshot;
import dev.memtally.model.gpu.GpuLog;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives each polled snapshot the state that a GPU log had at its time. The last snapshot has the log's final state. */
final class LogAlignment {
    private volatile @Nullable GpuLog longest;

    /** Each call's log is the last one's, or a longer state of it. */
    List<Snapshot> align(List<Snapshot> polled, GpuLog log, Memo memo, List<Diagnostic> diagnostics) {
        longest = log;
        int end = log.eventCount();
        if (end == 0 || polled.isEmpty()) {
            return end == 0 ? polled : List.of(log.snapshotAt(end));
        }
        Moment logEnd = log.momentAt(end);
        var aligned = new ArrayList<>(polled);
        if (!polled.stream()
                .allMatch(snapshot -> onClockOf(logEnd, snapshot.moment()).isComparableTo(logEnd))) {
            diagnostics.add(
                    new Diagnostic(
                            Severity.WARNING,
                            "The log and the other files have no clock in common, so the last snapshot is shown beside the "
                                    + "log's end. Put the device's time in each file's name, as in meminfo_20270102_132630.txt."));
            aligned.set(polled.size() - 1, polled.get(polled.size() - 1).filledFrom(log.snapshotAt(end)));
            return aligned;
        }
        aligned.replaceAll(snapshot -> {
            Moment moment = onClockOf(logEnd, snapshot.moment());
            int position = 1
                    + Bisection.lastWhere(end, event -> log.momentAt(event + 1).nanos() <= moment.nanos());
            return memo.get(
                    List.of(snapshot, moment, position),
                    () -> snapshot.filledFrom(lasting(log.snapshotAt(position), position)).toBuilder()
                            .at(moment)
                            .logPosition(position)
                            .build());
        });
        if (aligned.get(aligned.size() - 1).logPosition().orElseThrow() < end) {
            aligned.add(log.snapshotAt(end).filledFrom(polled.get(polled.size() - 1)));
        }
        return aligned;
    }

    /** A snapshot that lasts must not keep the log of its day: each frozen log has some 100 KiB of its own. */
    private Snapshot lasting(Snapshot state, int position) {
        Supplier<List<Sharing.Block>> blocks = Lazy.of(() ->
                Objects.requireNonNull(longest).snapshotAt(position).sharing().blocks());
        return state.toBuilder().sharing(blocks::get).build();
    }

    /** A log's default stamp has no year, so a full date moves to whichever stand-in year brings it nearest. */
    private static Moment onClockOf(Moment log, Moment moment) {
        if (log.clock() != Clock.WALL_WITHOUT_YEAR || moment.clock() != Clock.WALL) {
            return moment;
        }
        LocalDateTime date = moment.dateTime();
        int year = log.dateTime().getYear();
        return IntStream.rangeClosed(year - 1, year + 1)
                .mapToObj(candidate -> new Moment(
                        log.clock(), Moment.of(date.withYear(candidate)).nanos()))
                .min(Comparator.comparingLong(candidate -> Math.abs(candidate.nanos() - log.nanos())))
                .orElseThrow();
    }
}
