package dev.memtally.format.android.meminfo;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.Columns;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.model.Metric;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.List;
import java.util.Locale;

/**
 * The part of dumpsys meminfo that is about the whole device. The list by OOM adjustment repeats every process, and RSS
 * by category is a sum over processes, so neither is used.
 *
 * <pre>
 * Total PSS by process:
 *     318,426K: com.example.tv (pid 2601 / activities)       (    1,200K in swap)
 * Total PSS by category:
 *     989,497K: Native
 * Total RAM: 1,934,008K (status normal)
 * </pre>
 */
final class MeminfoDevice implements ReportParser {
    private static final List<Footer> FOOTERS = List.of(
            new Footer("Total RAM:", View.KERNEL, Metric.TOTAL_RAM),
            new Footer("Free RAM:", View.KERNEL, Metric.FREE_RAM),
            new Footer("Used RAM:", View.KERNEL, Metric.USED_RAM),
            new Footer("Lost RAM:", View.KERNEL, Metric.LOST_RAM),
            new Footer("ZRAM:", View.KERNEL, Metric.ZRAM),
            new Footer("DMA-BUF:", View.DMABUF, Metric.SIZE),
            new Footer("GPU:", View.GPUMEM, Metric.SIZE));

    private final ReportLines lines;
    private final Readings readings;
    private final MeminfoRows categories = new MeminfoRows();
    private final Columns categoryColumns = new Columns(List.of("pss"));
    private String list = "";
    private boolean areListsWhole;
    private boolean isFooterWhole;

    MeminfoDevice(ReportLines lines, Readings readings) {
        this.lines = lines;
        this.readings = readings;
    }

    static boolean startsAt(String line) {
        return Words.starts(line, "Total PSS by ") || Words.starts(line, "Total RSS by ");
    }

    @Override
    public boolean accept(String line) {
        Words words = lines.words();
        if (!list.isEmpty() && words.hasDigitNext()) {
            acceptEntry(words);
            return true;
        }
        if (words.skip("Total ") && line.stripTrailing().endsWith(":")) {
            list = words.rest().toLowerCase(Locale.ROOT);
            return true;
        }
        return acceptFooter();
    }

    @Override
    public void finish() {
        if (!isFooterWhole) {
            readings.lost("The device's part of dumpsys meminfo ends before its RAM totals, so rows may be missing.");
        }
        categories.publish(readings, ProcessInfo.ALL, areListsWhole);
    }

    private void acceptEntry(Words words) {
        long bytes = words.kibibytes();
        // One vendor prints   473 ( 81 392 ) kB: name
        if (words.skip("(")) {
            words.skipPast(":");
        }
        boolean isSound = switch (list) {
            case "pss by process:" -> addProcess(Metric.TOTAL_PSS, bytes, words.rest());
            case "rss by process:" -> addProcess(Metric.TOTAL_RSS, bytes, words.rest());
            case "pss by category:" -> addCategory(bytes, words.rest());
            default -> true;
        };
        if (!isSound) {
            readings.lost(Readings.DAMAGED_LINE);
        }
    }

    /** A process's own table, which comes earlier, is believed. */
    private boolean addProcess(Metric metric, long bytes, String text) {
        int bracket = Math.max(text.lastIndexOf("(pid "), text.lastIndexOf("(PID "));
        var tail = new Words(text.substring(Math.max(bracket, 0)));
        long pid = tail.numberAfter("(pid ");
        if (bytes == Tree.ABSENT || pid == Tree.ABSENT || !tail.skipPast(")")) {
            return false;
        }
        TreeBuilder totals = readings.tree(pid, View.OS);
        if (totals.value(Tree.ROOT, metric) == Tree.ABSENT) {
            totals.set(Tree.ROOT, metric, bytes);
            if (metric == Metric.TOTAL_PSS && Words.ends(text, "in swap)")) {
                totals.set(
                        Tree.ROOT, Metric.SWAP_PSS, new Words(text.substring(text.lastIndexOf('(') + 1)).kibibytes());
            }
        }
        readings.report().name(ProcessInfo.named(pid, text.substring(0, bracket).strip()));
        return true;
    }

    private boolean addCategory(long bytes, String text) {
        int swap = text.indexOf('(');
        if (bytes == Tree.ABSENT || text.isEmpty() || !lines.isWhole()) {
            return false;
        }
        categories.add(swap < 0 ? text : text.substring(0, swap).strip(), categoryColumns, new long[] {bytes});
        return true;
    }

    private boolean acceptFooter() {
        Words words = lines.words();
        // Up to Android 4.3 this is the whole footer.
        if (words.skip("Total PSS:")) {
            list = "";
            areListsWhole = true;
            isFooterWhole = true;
        }
        for (Footer footer : FOOTERS) {
            if (words.skip(footer.label)) {
                // Lost RAM is a difference between figures that overlap.
                set(footer, footer.metric == Metric.LOST_RAM ? words.signedKibibytes() : words.kibibytes());
                return true;
            }
        }
        return false;
    }

    private void set(Footer footer, long bytes) {
        list = "";
        areListsWhole = true;
        isFooterWhole |= footer.metric == Metric.LOST_RAM;
        if (bytes == Tree.ABSENT) {
            readings.lost(Readings.DAMAGED_LINE);
        } else {
            readings.tree(ProcessInfo.ALL, footer.view).set(Tree.ROOT, footer.metric, bytes);
        }
    }

    private record Footer(String label, View view, Metric metric) {}
}
