package dev.memtally.format.angle;

import dev.memtally.format.Input;
import dev.memtally.format.OrderedTasks;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.gpu.GpuLog;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Reads a log piece by piece, and tells at any time what it holds so far. One thread may feed it while others ask.
 * Feed it either bytes or numbered lines, not both.
 */
public final class AngleLogReader {
    /** A line by which a recording says that the device restarted. It ends every run. */
    public static final String REBOOT_DIVIDER = "--------- reboot";

    private final Interpreter interpreter = new Interpreter();
    private final Deque<Chunk> spareChunks = new ArrayDeque<>();
    private final LogText text;
    private Chunk filling = new Chunk();
    private long offset;
    private long nextLineNumber = 1;

    /** The source holds the text that will be fed, and is opened only to show lines in their context. */
    public AngleLogReader(Source source) {
        text = new LogText(source);
    }

    /** Gives a year to the stamps to come that have none: they are from within half a year of this date. */
    public synchronized void datesNear(LocalDate date) {
        interpreter.datesNear(date);
    }

    /** Takes the next bytes of UTF-8, which may be cut anywhere. */
    public synchronized void accept(byte[] bytes, int from, int length) {
        for (int at = from; at < from + length; ) {
            int taken = filling.append(bytes, at, from + length - at);
            at += taken;
            interpret(wholeLines(taken).parse());
        }
    }

    /** Takes one whole line, without its end, of a text whose other lines are not log. */
    public synchronized void acceptLine(String line, long lineNumber) {
        byte[] bytes = line.getBytes(StandardCharsets.UTF_8);
        filling.append(bytes, 0, bytes.length);
        interpreter.take(filling.parseAsLine(false), lineNumber);
    }

    /** Says that the log has ended. A last line without a line end is used only if it is evidently whole. */
    public synchronized void finish() {
        if (!filling.isEmpty()) {
            interpreter.take(filling.parseAsLine(true), nextLineNumber++);
        }
        interpreter.finish();
    }

    /**
     * The log so far, with its diagnostics and marks; without reports, it has advice but no snapshot. The cost does not
     * grow with the log's length. Until {@link #finish}, a traced {@code eglTerminate} takes effect when its process
     * ends, or when calls here have seen no further report of it for some seconds.
     */
    public Capture.Builder capture() {
        return capture(text, System.nanoTime());
    }

    /** Whether there is any report so far. */
    public synchronized boolean hasReports() {
        return interpreter.hasReports();
    }

    synchronized Capture.Builder capture(GpuLog.Text shownText, long nowNanos) {
        return interpreter.capture(shownText, nowNanos);
    }

    synchronized boolean hasSeenLogcatOrAngle() {
        return interpreter.hasSeenLogcatOrAngle();
    }

    /** Reads a whole input, parsing on all cores. */
    static AngleLogReader readAll(Input input) throws IOException {
        input.requireLineFeeds();
        var reader = new AngleLogReader(input.source());
        reader.acceptAll(input.stream());
        reader.finish();
        long damagedLine = reader.interpreter.firstDamagedLine();
        if (damagedLine > 0 && !reader.hasReports()) {
            throw input.error(
                    "line " + damagedLine,
                    "this and every other report line is cut off or altered; save the log again, without wrapping lines");
        }
        return reader;
    }

    private synchronized void acceptAll(InputStream stream) throws IOException {
        try (var tasks = new OrderedTasks<Chunk>(this::interpret)) {
            for (int taken = filling.fillFrom(stream); taken > 0; taken = filling.fillFrom(stream)) {
                tasks.submit(wholeLines(taken)::parse);
            }
            tasks.finish();
        }
        spareChunks.clear();
    }

    /** Sets apart the lines that are complete, now that so many more bytes have come. */
    private Chunk wholeLines(int newBytes) {
        offset += newBytes;
        Chunk whole = filling;
        filling = spareChunks.isEmpty() ? new Chunk() : spareChunks.pop();
        whole.passUnfinishedLineTo(filling, offset);
        return whole;
    }

    private void interpret(Chunk parsed) {
        interpreter.take(parsed, nextLineNumber);
        if (parsed.lineCount > 0) {
            nextLineNumber += parsed.lineCount;
            text.noteLineStart(nextLineNumber, parsed.endOffset);
        }
        spareChunks.push(parsed);
    }
}
