package dev.memtally.live;

import dev.memtally.model.Unit;
import java.time.Duration;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * How a session is doing.
 *
 * @param sentence what it is waiting for, or why it ended; empty if there is nothing to add to the phase
 * @param dumps how many times polled output was saved
 */
public record LiveStatus(Phase phase, String sentence, Duration elapsed, long logLines, int dumps, long recordedBytes) {
    public enum Phase {
        CONNECTING,
        RECORDING,
        /** The source is away, and the recording goes on when it is back. */
        WAITING,
        STOPPED,
        FAILED;

        public boolean hasEnded() {
            return this == STOPPED || this == FAILED;
        }
    }

    public boolean hasData() {
        return logLines > 0 || dumps > 0;
    }

    /** {@code 2:05, 46,486 log lines, 12 dumps, 4.2 MiB}. */
    public String summary() {
        var parts = new StringJoiner(", ");
        parts.add(String.format(Locale.ROOT, "%d:%02d", elapsed.toMinutes(), elapsed.toSecondsPart()));
        if (logLines > 0) {
            parts.add(Unit.countOf(logLines, "log line"));
        }
        if (dumps > 0) {
            parts.add(Unit.countOf(dumps, "dump"));
        }
        return parts.add(hasData() ? Unit.BYTES.format(recordedBytes) : "no data")
                .toString();
    }
}
