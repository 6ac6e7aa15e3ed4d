package dev.memtally.format.android.graphics;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.Report;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code dmabuf_dump}, by process. Its "Rss" is just the buffer's size.
 *
 * <pre>
 *   surfaceflinger:601
 *               Name       Rss       Pss  nr_procs  Inode  Exporter
 *   SurfaceView tv#0   9340 kB   3113 kB         3     54    system
 *      PROCESS TOTAL   9340 kB   3113 kB
 * dmabuf total: 9340 kB kernel_rss: 0 kB userspace_rss: 28020 kB userspace_pss: 9340 kB
 * </pre>
 */
public final class DmabufDumpParser implements ReportParser {
    private static final String NO_DATA = "dmabuf info not found";

    private final ReportLines lines;
    private final Readings readings;
    private @Nullable DmaBuffers buffers;

    /** Absent between two processes. */
    private long pid = Tree.ABSENT;

    public DmabufDumpParser(ReportLines lines, Readings readings) {
        this.lines = lines;
        this.readings = readings;
    }

    public static boolean startsAt(String line) {
        return isHeader(line) || Words.starts(line, NO_DATA);
    }

    /** The pid in {@code binder:710_2:711}, whose name goes to the report. The kernel cuts such names to 15 bytes. */
    static long pidOf(String title, Report report) {
        int colon = title.lastIndexOf(':');
        long pid = colon < 0 ? Tree.ABSENT : new Words(title.substring(colon + 1)).number();
        if (pid != Tree.ABSENT) {
            report.nameIfUnknown(pid, title.substring(0, colon).strip());
        }
        return pid;
    }

    @Override
    public boolean accept(String line) {
        Words words = lines.words();
        if (isHeader(line)) {
            startProcess(pidOf(lines.above(), readings.report()));
        } else if (words.skip(NO_DATA)) {
            readings.report().adviseOfNoData("dmabuf_dump found no buffers. It needs root to see other processes.");
        } else if (buffers != null && words.skip("dmabuf total:")) {
            close(buffers, words.kibibytes());
        } else if (buffers == null || pid == Tree.ABSENT) {
            return false;
        } else if (words.skip("PROCESS TOTAL")) {
            buffers.total(pid, Metric.SIZE, words.kibibytes());
            buffers.total(pid, Metric.PSS, words.kibibytes());
            pid = Tree.ABSENT;
        } else {
            return acceptBuffer(buffers, Words.split(line));
        }
        return true;
    }

    @Override
    public void finish() {
        if (buffers != null) {
            close(buffers, Tree.ABSENT);
        }
    }

    private static boolean isHeader(String line) {
        var words = new Words(line);
        return words.skip("Name") && words.skip("Rss") && words.skip("Pss") && words.skip("nr_procs");
    }

    private void startProcess(long next) {
        if (next == Tree.ABSENT) {
            readings.lost("A table of buffers has no line above it that names its process, and is left out.");
        } else if (buffers != null && buffers.hasHolder(next)) {
            finish();
        }
        buffers = buffers == null ? new DmaBuffers(readings) : buffers;
        pid = next;
    }

    /** A name may hold anything, so the row is read from its last unit. */
    private boolean acceptBuffer(DmaBuffers list, List<String> words) {
        int lastUnit = words.lastIndexOf("kB");
        int first = Math.max(lastUnit - 3, 0);
        var figures = new Words(String.join(" ", words.subList(first, words.size())));
        long sizeBytes = figures.kibibytes();
        long shareBytes = figures.kibibytes();
        long inode = figures.number() == Tree.ABSENT ? Tree.ABSENT : figures.number();
        if (sizeBytes != Tree.ABSENT && shareBytes != Tree.ABSENT && inode != Tree.ABSENT && lines.isWhole()) {
            NodePath path = DmaBuffers.pathOf(figures.rest(), String.join(" ", words.subList(0, first)));
            list.hold(pid, inode, path, sizeBytes, shareBytes);
        } else if (lastUnit >= 0) {
            readings.lost(Readings.DAMAGED_LINE);
        }
        return lastUnit >= 0;
    }

    private void close(DmaBuffers list, long totalBytes) {
        if (totalBytes == Tree.ABSENT) {
            readings.lost("The dmabuf_dump list ends before its total, so buffers may be missing.");
        }
        list.total(ProcessInfo.ALL, Metric.SIZE, totalBytes);
        list.publish();
        buffers = null;
        pid = Tree.ABSENT;
    }
}
