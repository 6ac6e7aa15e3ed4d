package dev.memtally.live.adb;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.memtally.format.logcat.Header;
import dev.memtally.format.logcat.LogcatLines;
import dev.memtally.format.logcat.Tag;
import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes one log of the streams of one boot, with each line whole and once. A stream that resumes starts a second before
 * the last one ended, and what it repeats is dropped:
 *
 * <pre>
 * first stream    a b c d e|f-        f was cut
 * second stream         d e f g       e, the last line kept, came again: nothing is lost
 * or else                     g h     the device's ring has moved on: a gap
 * </pre>
 */
final class LogSplicer {
    /** Entries are 4 KB at most, so a line that fills this is junk. */
    private static final int BUFFER_BYTES = 128 << 10;

    interface Output {
        void lines(byte[] lines, Moment last) throws IOException;

        /** A process wrote a line with ANGLE's tag. */
        void reporter(long pid);

        void mark(Mark.Kind kind, Moment moment, String text) throws IOException;
    }

    private final Output output;
    private final LogcatLines stamps = new LogcatLines();
    private final RecentLines recent = new RecentLines();
    private final Map<String, Integer> repeatsToCome = new HashMap<>();
    private final byte[] buffer = new byte[BUFFER_BYTES];
    private int filled;
    private int lastReporter;
    private boolean isResumed;
    private long seamNanos;
    private int linesBeforeAnchor;

    /** The last line that was kept, until it has come again or something newer has. */
    private @Nullable String anchor;

    LogSplicer(Output output) {
        this.output = output;
    }

    /** Says that the stream broke off, and that the bytes to come are those of a new one. */
    void interrupted() {
        filled = 0;
        isResumed = true;
        linesBeforeAnchor = 0;
        seamNanos = recent.lastNanos();
        repeatsToCome.clear();
        anchor = "";
        recent.lines().forEach(line -> {
            repeatsToCome.merge(line, 1, Integer::sum);
            anchor = line;
        });
    }

    boolean hasLines() {
        return !recent.isEmpty();
    }

    /**
     * The value for logcat's {@code -T}, once there are lines. It always has a point, as digits alone would be a count.
     * There is none if the device's clock was set back, as no time then parts the old lines from the new.
     */
    Optional<String> resumeTime(Moment deviceNow) {
        return recent.clockWasSetBack() || deviceNow.nanos() < recent.lastNanos()
                ? Optional.empty()
                : Optional.of(BigDecimal.valueOf(recent.resumeNanos(), 9).toPlainString());
    }

    /** Prepares for a stream of the whole ring, by finding in a dump of it how many lines are old. */
    void rehearse(InputStream dump) throws IOException {
        var lines = new BufferedReader(new InputStreamReader(dump, ISO_8859_1));
        String last = Objects.requireNonNullElse(anchor, "").strip();
        int count = 0;
        for (String line = lines.readLine(); line != null; line = lines.readLine(), count++) {
            if (line.strip().equals(last)) {
                linesBeforeAnchor = count;
            }
        }
    }

    /** Takes the next bytes of the stream, which may be cut anywhere. */
    void accept(byte[] bytes, int length) throws IOException {
        for (int at = 0; at < length; ) {
            int taken = Math.min(length - at, buffer.length - filled);
            System.arraycopy(bytes, at, buffer, filled, taken);
            at += taken;
            filled += taken;
            int used = passOnWholeLines();
            filled = filled - used == buffer.length ? 0 : filled - used;
            System.arraycopy(buffer, used, buffer, 0, filled);
        }
    }

    /** Moves the lines to keep to the buffer's start, and returns where the unfinished line begins. */
    private int passOnWholeLines() throws IOException {
        int kept = 0;
        int start = 0;
        long latestNanos = 0;
        Moment last = Moment.UNKNOWN;
        for (int end = 0; end < filled; end++) {
            if (buffer[end] != '\n') {
                continue;
            }
            // What has no stamp is a divider, which each stream repeats, or a complaint that an old device mixed in.
            Moment stamp = stamps.timeOf(buffer, start, end - start);
            if (stamp.isKnown() && !isRepeat(start, end, stamp)) {
                System.arraycopy(buffer, start, buffer, kept, end + 1 - start);
                kept += end + 1 - start;
                latestNanos = Math.max(latestNanos, stamp.nanos());
                last = stamp;
                noteReporter(stamps.header());
            }
            start = end + 1;
        }
        if (kept > 0) {
            byte[] lines = Arrays.copyOf(buffer, kept);
            recent.add(lines, latestNanos, last.nanos());
            output.lines(lines, last);
        }
        return start;
    }

    private void noteReporter(Header header) {
        if (header.tag() == Tag.ANGLE && header.pid() != lastReporter) {
            lastReporter = header.pid();
            output.reporter(lastReporter);
        }
    }

    private boolean isRepeat(int start, int end, Moment stamp) throws IOException {
        if (!isResumed) {
            return false;
        }
        String line = new String(buffer, start, end - start, ISO_8859_1);
        int repeats = repeatsToCome.getOrDefault(line, 0);
        if (repeats > 0) {
            repeatsToCome.put(line, repeats - 1);
            if (repeats == 1 && line.equals(anchor)) {
                markSeam(Mark.Kind.RECONNECT, stamp, "Reconnected, nothing lost.");
            }
            return true;
        }
        if (anchor != null) {
            if (linesBeforeAnchor-- > 0) {
                return true;
            }
            markSeam(Mark.Kind.GAP, stamp, "Reconnected, but the device's log had moved on, so lines may be missing.");
        }
        // Lines of different buffers may come in another order, so repeats are looked for a little longer.
        if (stamp.nanos() > seamNanos + Moment.NANOS_PER_SECOND) {
            isResumed = false;
            repeatsToCome.clear();
        }
        return false;
    }

    private void markSeam(Mark.Kind kind, Moment stamp, String sentence) throws IOException {
        anchor = null;
        output.mark(kind, stamp, sentence);
    }
}
