package dev.memtally.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.format.Folders;
import dev.memtally.format.InputException;
import dev.memtally.format.Part;
import dev.memtally.format.Source;
import dev.memtally.format.angle.AngleLogReader;
import dev.memtally.format.angle.LogcatFormat;
import dev.memtally.format.join.Joiner;
import dev.memtally.format.recording.MarkLines;
import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Limits;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The capture that a recording's folder would open as now. It is told of all that is written there, and uses the
 * readers and the joiner that opening uses, in the same order, so the two cannot differ.
 */
final class GrowingCapture {
    /** The log's reader settles a run that has gone quiet only when asked, so it is asked now and then. */
    private static final long RECHECK_NANOS = 1_000_000_000;

    /** A node takes up to 100 bytes, and analysis needs room too. */
    private static final long HEAP_BYTES_PER_NODE = 200;

    private final long maxNodes = Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_NODE;
    private final Slimmer slimmer = new Slimmer();
    private final String title;
    private final Path folder;
    private final Source logSource;
    private final AngleLogReader log;
    private final Joiner joiner = new Joiner();
    private final Map<String, Part> parts =
            new TreeMap<>(Comparator.comparing(Folders::sortKey).thenComparing(Comparator.naturalOrder()));
    private final StringBuilder marks = new StringBuilder(MarkLines.HEADER);
    private volatile boolean hasLog;
    private volatile boolean isLogChanged;
    private volatile @Nullable Diagnostic whyBehind;
    private boolean areMarksChanged = true;
    private @Nullable Capture latest;
    private long logCheckedNanos;
    private int logEvents;
    private long nodes;

    GrowingCapture(String title, Path folder) {
        this.title = title;
        this.folder = folder;
        Path file = folder.resolve(Recording.LOG);
        logSource = new Source(file.toString(), 0, Optional.of(file), true, () -> Files.newInputStream(file));
        log = new AngleLogReader(logSource);
    }

    /** This takes no lock that {@link #capture} holds for long, so a slow display never holds up the log. */
    void addLog(byte[] bytes, int from, int length) {
        if (whyBehind != null) {
            return;
        }
        try {
            log.accept(bytes, from, length);
        } catch (Limits.ExceededException limit) {
            fallBehind(String.valueOf(limit.getMessage()));
        }
        hasLog = true;
        isLogChanged = true;
    }

    void add(List<Part> ofOnePoll) {
        if (whyBehind == null) {
            addSlim(ofOnePoll.stream().map(slimmer::slim).toList());
        }
    }

    synchronized void addMark(String line) {
        marks.append(line);
        areMarksChanged = true;
    }

    void finish() {
        if (hasLog && whyBehind == null) {
            log.finish();
            isLogChanged = true;
        }
    }

    /** Takes no more data, and says why. */
    private synchronized void fallBehind(String cause) {
        if (whyBehind == null) {
            whyBehind = new Diagnostic(
                    Diagnostic.Severity.DATA_LOSS,
                    "The display has stopped, as " + cause + ". All data still goes into the recording.");
            latest = null;
        }
    }

    synchronized Capture capture() {
        if (areMarksChanged) {
            readMarks();
        }
        if (isLogChanged || (hasLog && System.nanoTime() - logCheckedNanos > RECHECK_NANOS)) {
            readLog();
        }
        if (latest == null) {
            latest = joiner.joinAll(List.copyOf(parts.values()))
                    .name(title)
                    .diagnostics(Optional.ofNullable(whyBehind).stream().toList())
                    .build();
        }
        return latest;
    }

    private synchronized void addSlim(List<Part> slim) {
        for (Part part : slim) {
            Part replaced = put(part);
            nodes += Slimmer.nodesIn(part) - (replaced == null ? 0 : Slimmer.nodesIn(replaced));
        }
        if (nodes > maxNodes) {
            fallBehind("it would soon use up the memory that Java was given");
        }
    }

    private void readMarks() {
        areMarksChanged = false;
        try {
            put(Part.read(Source.of(
                    folder.resolve(Recording.MARKS).toString(), marks.toString().getBytes(UTF_8))));
        } catch (InputException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private void readLog() {
        boolean wasFed = isLogChanged;
        isLogChanged = false;
        logCheckedNanos = System.nanoTime();
        Capture read = log.capture().build();
        int events = read.timeline().size();
        if (wasFed || events != logEvents) {
            put(new Part(logSource, new LogcatFormat(), read));
        }
        logEvents = events;
    }

    private @Nullable Part put(Part part) {
        latest = null;
        return parts.put(part.source().fileName(), part);
    }
}
