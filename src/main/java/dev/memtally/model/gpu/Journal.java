package dev.memtally.model.gpu;

import dev.memtally.model.Limits;
import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import dev.memtally.model.Moment.Clock;
import dev.memtally.model.NodePath;
import dev.memtally.model.Unit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Writes down what the ledgers do, so that any moment can be rebuilt without a copy of the totals for each event.
 *
 * <pre>
 * events       |------------|------------|-------x----|---
 * checkpoints  0          1024         2048      ^  3072
 *                                        `-------' copy, then replay
 * </pre>
 *
 * A checkpoint copies only the runs that changed since the one before.
 */
final class Journal {
    static final int CHECKPOINT_EVENTS = 1024;

    private static final int MAX_EVENTS = 500_000_000;
    private static final int MAX_MARKS_OF_A_KIND = 1_000;

    private final Events events = new Events();
    private final AppendOnlyList<Node> nodes = new AppendOnlyList<>(new Node[0]);
    private final List<Track> changedSinceCheckpoint = new ArrayList<>();
    private final List<Note> marks = new ArrayList<>();
    private final Map<Mark.Kind, Long> marksOfKind = new EnumMap<>(Mark.Kind.class);

    private Clock clock = Clock.NONE;
    private long firstNanos;
    private long nanos;
    private long shiftNanos;
    private long lineNumber;
    private int position;
    private long largestSumBytes;

    /** Time never runs backwards, and stays on the first clock that it is given. */
    void advanceTo(Clock lineClock, long lineNanos, long line) {
        lineNumber = line;
        if (clock == Clock.NONE && lineClock != Clock.NONE) {
            clock = lineClock;
            firstNanos = lineNanos;
        }
        if (lineClock == clock) {
            nanos = Math.max(nanos, lineNanos - shiftNanos);
        }
    }

    void shiftEarlierTimes(long byNanos) {
        shiftNanos += clock == Clock.WALL_WITHOUT_YEAR ? byNanos : 0;
    }

    long lineNumber() {
        return lineNumber;
    }

    /** How many events are complete. */
    int position() {
        return position;
    }

    Node open(Track track, @Nullable Node parent, String name) {
        NodePath path = parent == null ? NodePath.ROOT : parent.path().child(name);
        var node = new Node(nodes.size(), track.run, track.totals.nodeCount(), parent, path);
        nodes.add(node);
        record(track, Change.OPEN, node, 0);
        return node;
    }

    /** Applies a change, as part of the event under way. */
    void record(Track track, Change change, Node node, long bytes) {
        touch(track);
        events.addChange(change, node, bytes);
        track.totals.apply(change, node, bytes);
    }

    /** Marks the event under way on the timeline. */
    void mark(Track track, Mark.Kind kind, String text) {
        touch(track);
        if (marksOfKind.merge(kind, 1L, Long::sum) <= MAX_MARKS_OF_A_KIND) {
            marks.add(new Note(kind, position + 1, text));
        }
    }

    /** Ends the event under way, after which the run is in a state that counts towards its peaks. */
    void commitSettled(Track track) {
        track.totals.notePeaks();
        commit(track, track.run);
    }

    void commit(Track track) {
        commit(track, Events.NO_RUN);
    }

    Frozen frozen() {
        return new Frozen(events.frozen(), nodes.frozen(), List.copyOf(marks), clock, firstNanos, shiftNanos);
    }

    private void commit(Track track, int settledRun) {
        touch(track);
        events.addEvent(nanos, settledRun);
        checkSum(track);
        if (++position % CHECKPOINT_EVENTS == 0) {
            checkpoint();
        }
    }

    private void touch(Track track) {
        if (track.endPosition <= (position & -CHECKPOINT_EVENTS)) {
            changedSinceCheckpoint.add(track);
        }
        track.endPosition = position + 1;
    }

    /** Holds the sum of all runs' highest totals to the limit, so that a tree can be built at every position. */
    private void checkSum(Track track) {
        Node root = track.totals.node(0);
        long bytes = Math.max(track.totals.size(root), track.totals.tracked(root));
        if (bytes > track.largestBytes) {
            largestSumBytes += bytes - track.largestBytes;
            track.largestBytes = bytes;
            if (largestSumBytes > Limits.MAX_VALUE) {
                throw exceeded("its GPU memory adds up to", Unit.BYTES.format(Limits.MAX_VALUE));
            }
        }
    }

    private void checkpoint() {
        for (Track track : changedSinceCheckpoint) {
            track.checkpoints.add(new Track.Checkpoint(position, track.totals.copy()));
        }
        changedSinceCheckpoint.clear();
        if (position > MAX_EVENTS) {
            throw exceeded("it has", Unit.countOf(MAX_EVENTS, "event"));
        }
    }

    Limits.ExceededException exceeded(String what, String limit) {
        return new Limits.ExceededException("by line " + lineNumber + " " + what + " more than the limit of " + limit);
    }

    private record Note(Mark.Kind kind, int position, String text) {}

    /** A journal as far as one {@link GpuLog} goes. */
    record Frozen(Events events, List<Node> nodes, List<Note> notes, Clock clock, long firstNanos, long shiftNanos) {
        Moment momentAt(int position) {
            if (clock == Clock.NONE) {
                return Moment.UNKNOWN;
            }
            long nanos = position == 0 ? 0 : events.nanos(position - 1);
            return new Moment(clock, Math.max(firstNanos, nanos) + shiftNanos);
        }

        List<Mark> marks() {
            return notes.stream()
                    .map(note -> new Mark(note.kind, momentAt(note.position), OptionalInt.of(note.position), note.text))
                    .toList();
        }
    }
}
