package dev.memtally.live.adb;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.memtally.model.Moment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;

/** The lines of the last second of a device's log, which the device will send again after a reconnect. */
final class RecentLines {
    private static final long OVERLAP_NANOS = Moment.NANOS_PER_SECOND;
    private static final long MAX_BYTES = 32 << 20;

    /** Stamps are printed to the microsecond, and compared by the device to the nanosecond. */
    private static final long STAMP_NANOS = 1_000;

    private record Batch(String lines, long latestNanos) {}

    private final Deque<Batch> batches = new ArrayDeque<>();
    private long bytes;
    private long lastNanos;
    private long forgottenNanos;

    /** Takes whole lines, with the greatest and the last of their stamps. */
    void add(byte[] lines, long latestNanos, long lastNanos) {
        this.lastNanos = lastNanos;
        batches.add(new Batch(new String(lines, ISO_8859_1), latestNanos));
        bytes += lines.length;
        while (batches.size() > 1
                && (bytes > MAX_BYTES || batches.getFirst().latestNanos + STAMP_NANOS < lastNanos - OVERLAP_NANOS)) {
            Batch oldest = batches.removeFirst();
            bytes -= oldest.lines.length();
            forgottenNanos = Math.max(forgottenNanos, oldest.latestNanos + STAMP_NANOS);
        }
    }

    boolean isEmpty() {
        return batches.isEmpty();
    }

    long lastNanos() {
        return lastNanos;
    }

    /** Whether older lines have later stamps than the newest, so that no time sets the two apart. */
    boolean clockWasSetBack() {
        return forgottenNanos >= lastNanos;
    }

    /** Every line so far that is later than this is here. The last stamp itself will not do: lines share stamps. */
    long resumeNanos() {
        return Math.max(lastNanos - OVERLAP_NANOS, forgottenNanos);
    }

    /** Oldest first, a character to a byte, without the line feeds. */
    Stream<String> lines() {
        return batches.stream().flatMap(batch -> Stream.of(batch.lines.split("\n")));
    }
}
