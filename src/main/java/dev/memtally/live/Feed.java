package dev.memtally.live;

import dev.memtally.format.InputException;
import dev.memtally.format.Part;
import dev.memtally.format.Source;
import dev.memtally.format.recording.MarkLines;
import dev.memtally.live.LiveStatus.Phase;
import dev.memtally.model.Capture;
import dev.memtally.model.Mark;
import dev.memtally.model.Moment;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/**
 * A source's side of a session, for any of its threads. Data is on disk before it is shown. A {@link LiveException}
 * from here means that the disk takes no more: let it end the source.
 */
public final class Feed {
    /** Work that runs on a thread of the session. If it throws, the session ends. */
    public interface Task {
        void run() throws IOException, InterruptedException;
    }

    private final Recording recording;
    private final Optional<GrowingCapture> display;
    private final Lifetime lifetime;
    private final Pace pace;
    private final Map<Long, String> names = new HashMap<>();

    Feed(Recording recording, Optional<GrowingCapture> display, Lifetime lifetime, Pace pace) {
        this.recording = recording;
        this.display = display;
        this.lifetime = lifetime;
        this.pace = pace;
    }

    /** The next bytes of the log, in UTF-8, from one thread. Pass many lines at a time: each call is a write. */
    public void log(byte[] bytes, int from, int length) throws LiveException {
        if (length == 0) {
            return;
        }
        recording.append(Recording.LOG, bytes, from, length);
        display.ifPresent(capture -> capture.addLog(bytes, from, length));
        int lines = 0;
        for (int at = from; at < from + length; at++) {
            lines += bytes[at] == '\n' ? 1 : 0;
        }
        lifetime.count(lines, 0);
    }

    /**
     * Records polled output, in place of any file of that name, and returns what it holds. {@link Dump} gives names.
     *
     * @throws InputException if no reader can use it, in which case it is not recorded
     */
    public Capture save(String fileName, byte[] content) throws LiveException, InputException {
        Part part = read(fileName, content);
        recording.put(fileName, content);
        show(List.of(part));
        return part.capture();
    }

    /** As {@link #save}, for the bulky files of one poll, by name. They are kept gzipped, and are shown together. */
    public void savePacked(Map<String, byte[]> files) throws IOException {
        var parts = new ArrayList<Part>();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            String name = file.getKey() + ".gz";
            parts.add(read(name, file.getValue()));
            recording.put(name, packed(file.getValue()));
        }
        show(parts);
    }

    /** Marks the timeline. A gap also counts as lost data; its moment may be unknown. */
    public void mark(Mark.Kind kind, Moment moment, String sentence) throws LiveException {
        appendMark(MarkLines.mark(kind, moment, sentence));
    }

    /** Names a process. Saying the same again costs nothing. */
    public synchronized void name(long pid, String name) throws LiveException {
        if (!name.isBlank() && !name.equals(names.put(pid, name))) {
            appendMark(MarkLines.name(pid, name));
        }
    }

    /** A warning that stays with the recording. */
    public void note(String sentence) throws LiveException {
        appendMark(MarkLines.note(sentence));
    }

    /** Says that the source is there. The sentence may be empty. */
    public void recording(String sentence) {
        lifetime.tell(Phase.RECORDING, sentence);
    }

    /** Says that the source is away, and what the user can do about it. */
    public void waiting(String sentence) {
        lifetime.tell(Phase.WAITING, sentence);
    }

    /** Ends the session because there can be no more data, which is no failure. */
    public void end(String sentence) {
        lifetime.stop(Phase.STOPPED, sentence);
    }

    /** Returns at once the first time, then after each interval or on "Dump now"; false when it is time to stop. */
    public boolean awaitPoll() throws InterruptedException {
        return pace.awaitPoll();
    }

    /** False when it is time to stop. */
    public boolean sleep(Duration time) throws InterruptedException {
        return pace.sleep(time);
    }

    public boolean isStopped() {
        return pace.isStopped();
    }

    /** Has something closed at the stop, or now if that is past, to release a blocked thread. It must be quick. */
    public void onStop(Closeable release) {
        lifetime.onStop(release);
    }

    /** Runs a task beside the source's own thread. The session has ended only when all its tasks have. */
    public void alongside(Task task) {
        lifetime.start(task);
    }

    /** Where the recording is. */
    public Path folder() {
        return recording.folder();
    }

    synchronized void appendMark(String line) throws LiveException {
        recording.append(Recording.MARKS, line);
        display.ifPresent(capture -> capture.addMark(line));
    }

    private Part read(String fileName, byte[] content) throws InputException {
        Path file = folder().resolve(fileName);
        Part part = Part.read(Source.of(file.toString(), content));
        if (part.capture().gpuLog().isPresent()) {
            throw new InputException(file.toString(), "it holds a log of its own, so open it by itself");
        }
        // A source that held the content would keep it in memory.
        return new Part(Source.of(file), part.format(), part.capture());
    }

    private void show(List<Part> parts) {
        display.ifPresent(capture -> capture.add(parts));
        lifetime.count(0, 1);
    }

    private static byte[] packed(byte[] content) throws IOException {
        var quick = new GzipParameters();
        quick.setCompressionLevel(Deflater.BEST_SPEED);
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GzipCompressorOutputStream(packed, quick)) {
            gzip.write(content);
        }
        return packed.toByteArray();
    }
}
