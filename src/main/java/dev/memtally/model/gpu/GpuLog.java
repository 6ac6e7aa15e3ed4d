package dev.memtally.model.gpu;

import dev.memtally.model.Moment;
import dev.memtally.model.Snapshot;
import java.io.IOException;
import java.util.List;

/**
 * An immutable log of GPU memory events, safe to read from any thread. A <em>position</em> is a number of events:
 * 0 is before the first, {@link #eventCount} after the last.
 */
public interface GpuLog {
    int eventCount();

    /** When the last event before that position happened. It never runs backwards. */
    Moment momentAt(int position);

    /** The totals of each pid's latest run at that position. Cheap enough to call for each pixel of a chart. */
    Snapshot snapshotAt(int position);

    /** In order of their start. */
    List<GpuRun> runs();

    /** The objects that a run held at that position, oldest first. */
    List<GpuObject> heldAt(GpuRun run, int position);

    /** The text around a line, read again from the input; empty if that can be read only once. */
    List<LogLine> linesAround(long lineNumber, int radius) throws IOException;

    record LogLine(long number, String text) {}
}
