package dev.memtally.format.android.graphics;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code dmabuf_dump -a} and {@code -b}, which have a row for each buffer.
 *
 * <pre>
 * Dmabuf Inode |    Size | Fd Ref Counts | Map Ref Counts | surfaceflinger:601 | camera:711 |
 *           54 | 9340 kB |             1 |              0 |     2(    0) refs |         -- |
 *
 * Dmabuf Inode | Size(bytes) | Exporter Name |
 *           54 |     9564160 | system
 * </pre>
 */
public final class DmabufGridParser implements ReportParser {
    private static final String FIRST_HEADING = "Dmabuf Inode";

    private final ReportLines lines;
    private final Readings readings;
    private @Nullable DmaBuffers buffers;
    private boolean isByExporter;

    /** For each column, the pid that heads it, if one does. */
    private long[] pids = {};

    public DmabufGridParser(ReportLines lines, Readings readings) {
        this.lines = lines;
        this.readings = readings;
    }

    public static boolean startsAt(String line) {
        return Words.starts(line, FIRST_HEADING) || isCsv(line);
    }

    @Override
    public boolean accept(String line) {
        if (isCsv(line)) {
            readings.lost("The CSV form of dmabuf_dump is not read; run it without -o csv.");
        } else if (startsAt(line)) {
            startTable(line);
        } else if (buffers == null) {
            return false;
        } else if (Words.starts(line, "TOTALS") || Words.starts(line, "Exporter Name")) {
            buffers.publish();
            buffers = null;
        } else if (lines.words().hasDigitNext()) {
            acceptRow(buffers, cellsOf(line));
        } else {
            return false;
        }
        return true;
    }

    @Override
    public void finish() {
        if (buffers != null) {
            readings.lost("The dmabuf_dump table ends before its totals, so buffers may be missing.");
            buffers.publish();
        }
        buffers = null;
    }

    private static boolean isCsv(String line) {
        return Words.starts(line, "\"" + FIRST_HEADING + "\",") || Words.starts(line, "\"Name\",\"Rss(kB)\"");
    }

    private static List<String> cellsOf(String line) {
        return List.of(line.strip().split("\\|"));
    }

    private void startTable(String header) {
        finish();
        buffers = new DmaBuffers(readings);
        isByExporter = header.contains("Size(bytes)");
        pids = cellsOf(header).stream()
                .mapToLong(heading -> DmabufDumpParser.pidOf(heading, readings.report()))
                .toArray();
    }

    private void acceptRow(DmaBuffers list, List<String> cells) {
        var size = new Words(cells.size() == pids.length && cells.size() > 2 ? cells.get(1) : "");
        long sizeBytes = isByExporter ? size.number() : size.kibibytes();
        long inode = lines.words().number();
        if (sizeBytes == Tree.ABSENT || inode == Tree.ABSENT || !lines.isWhole()) {
            readings.lost(Readings.DAMAGED_LINE);
        } else if (isByExporter) {
            list.add(DmaBuffers.pathOf(cells.get(2).strip(), ""), sizeBytes);
        } else {
            List<Long> holders = holdersIn(cells);
            holders.forEach(pid -> list.hold(pid, inode, NodePath.ROOT, sizeBytes, sizeBytes / holders.size()));
            if (holders.isEmpty()) {
                list.addUnheld(sizeBytes);
            }
        }
    }

    private List<Long> holdersIn(List<String> cells) {
        var holders = new ArrayList<Long>();
        for (int column = 0; column < pids.length; column++) {
            if (pids[column] != Tree.ABSENT && new Words(cells.get(column)).hasDigitNext()) {
                holders.add(pids[column]);
            }
        }
        return holders;
    }
}
