package dev.memtally.format.android.graphics;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import org.jspecify.annotations.Nullable;

/**
 * {@code /sys/kernel/debug/dma_buf/bufinfo}. Size, count and inode are decimal in spite of their leading zeros.
 *
 * <pre>
 * Dma-buf Objects:
 * size      flags     mode      count     exp_name  ino       name
 * 00614400  00000002  02080007  00000003  drm       00000016  video frame
 *     Attached Devices:
 * Total 0 devices attached
 * Total 1 objects, 614400 bytes
 * </pre>
 */
public final class BufinfoParser implements ReportParser {
    private final ReportLines lines;
    private final Readings readings;
    private @Nullable DmaBuffers buffers;
    private boolean isExporterFirst;

    public BufinfoParser(ReportLines lines, Readings readings) {
        this.lines = lines;
        this.readings = readings;
    }

    public static boolean startsAt(String line) {
        return Words.starts(line, "Dma-buf Objects:");
    }

    @Override
    public boolean accept(String line) {
        if (startsAt(line)) {
            finish();
            buffers = new DmaBuffers(readings);
            readings.report().advise("bufinfo does not say which process holds a buffer; dmabuf_dump does.");
            return true;
        }
        if (Words.starts(line, "exp_name")) {
            isExporterFirst = true;
            return true;
        }
        return buffers != null && (acceptBuffer(buffers) || acceptTotal(buffers));
    }

    @Override
    public void finish() {
        if (buffers != null) {
            readings.lost("The bufinfo list ends before its total, so buffers may be missing.");
            buffers.publish();
        }
        buffers = null;
    }

    private boolean acceptBuffer(DmaBuffers list) {
        Words words = lines.words();
        String firstWord = isExporterFirst ? words.next() : "";
        long sizeBytes = words.number();
        boolean hasFlagsModeAndCount = words.skipHex(2) && words.number() != Tree.ABSENT;
        if (sizeBytes == Tree.ABSENT || !hasFlagsModeAndCount || !lines.isWhole()) {
            return false;
        }
        list.add(isExporterFirst ? DmaBuffers.pathOf(firstWord, "") : pathIn(words.rest()), sizeBytes);
        return true;
    }

    /** Qualcomm puts a serial name, such as dmabuf6, before the inode. Such names are not worth a node each. */
    private static NodePath pathIn(String lastColumns) {
        int tab = lastColumns.indexOf('\t');
        var words = new Words(lastColumns.substring(tab + 1));
        String exporter = tab < 0 ? words.next() : lastColumns.substring(0, tab).strip();
        return DmaBuffers.pathOf(exporter, words.number() == Tree.ABSENT ? "" : words.rest());
    }

    private boolean acceptTotal(DmaBuffers list) {
        Words words = lines.words();
        long count = words.numberAfter("Total");
        long sizeBytes = words.numberAfter("objects,");
        if (count == Tree.ABSENT || sizeBytes == Tree.ABSENT) {
            return false;
        }
        list.total(ProcessInfo.ALL, Metric.COUNT, count);
        list.total(ProcessInfo.ALL, Metric.SIZE, sizeBytes);
        list.publish();
        buffers = null;
        return true;
    }
}
