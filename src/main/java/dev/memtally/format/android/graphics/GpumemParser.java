package dev.memtally.format.android.graphics;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.reading.ReportParser;
import dev.memtally.format.android.text.ReportLines;
import dev.memtally.format.android.text.Words;
import dev.memtally.model.Metric;
import dev.memtally.model.Moment;
import dev.memtally.model.ProcessInfo;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * {@code dumpsys gpu --gpumem}, in bytes. ANGLE's script runs it in a loop, and adds the first and the last line.
 *
 * <pre>
 * com.example.game 4100
 * Memory snapshot for GPU 0:
 * Global total: 158785536, imported: 4096
 * Proc 4100 total: 150970368, imported: 4096
 * time_elapsed: 3
 * </pre>
 */
public final class GpumemParser implements ReportParser {
    private static final String TITLE = "Memory snapshot for GPU";
    private static final long MAX_SECONDS = Integer.MAX_VALUE;

    private final ReportLines lines;
    private final Readings readings;

    /** The bytes of each GPU in the current dump, by pid. The global total is under {@link ProcessInfo#ALL}. */
    private final Map<Long, Map<Long, Long>> gpus = new LinkedHashMap<>();

    private @Nullable Map<Long, Long> gpu;
    private String lineAboveDump = "";
    private long lastSeconds;

    public GpumemParser(ReportLines lines, Readings readings) {
        this.lines = lines;
        this.readings = readings;
    }

    public static boolean startsAt(String line) {
        return Words.starts(line, TITLE) || saysNoData(line);
    }

    @Override
    public boolean accept(String line) {
        Words words = lines.words();
        if (words.skip(TITLE)) {
            startGpu(words.number());
        } else if (gpu != null && words.skip("Global total:")) {
            if (!words.skip("N/A")) {
                put(gpu, ProcessInfo.ALL, words.number());
            }
        } else if (gpu != null && words.skip("Proc ")) {
            acceptProcess(gpu, line);
        } else if (words.skip("time_elapsed:")) {
            acceptElapsed(words.number());
            finish();
        } else if (saysNoData(line)) {
            readings.report()
                    .adviseOfNoData("The device has no GPU memory figures (\"" + line.strip() + "\"). They need "
                            + "Android 12 or later, and a GPU driver with the gpu_mem_total tracepoint.");
        } else {
            return false;
        }
        return true;
    }

    @Override
    public void finish() {
        gpus.forEach((number, totals) -> totals.forEach((pid, bytes) -> {
            TreeBuilder tree = readings.tree(pid, View.GPUMEM);
            tree.set(tree.child(Tree.ROOT, "GPU " + number), Metric.SIZE, bytes).add(Tree.ROOT, Metric.SIZE, bytes);
        }));
        List<String> title = Words.split(lineAboveDump);
        long pid = title.size() == 2 ? new Words(title.get(1)).number() : Tree.ABSENT;
        if (readings.has(pid, View.GPUMEM) && !title.get(0).endsWith(":")) {
            readings.report().name(ProcessInfo.named(pid, title.get(0)));
        }
        readings.next();
        gpus.clear();
        gpu = null;
    }

    private static boolean saysNoData(String line) {
        return Words.starts(line, "Failed to initialize GPU memory eBPF")
                || Words.starts(line, "GPU memory total usage map is empty")
                || Words.starts(line, "GPU memory usage maps are empty");
    }

    /** Times that start again belong to another run of the script, and cannot share an axis with the earlier ones. */
    private void acceptElapsed(long seconds) {
        boolean isLater = seconds >= lastSeconds && seconds < MAX_SECONDS;
        if (isLater) {
            readings.current().at(new Moment(Moment.Clock.ELAPSED, seconds * Moment.NANOS_PER_SECOND));
        }
        lastSeconds = isLater ? seconds : MAX_SECONDS;
    }

    private void startGpu(long number) {
        if (number == Tree.ABSENT) {
            readings.lost(Readings.DAMAGED_LINE);
            gpu = null;
            return;
        }
        if (gpus.containsKey(number)) {
            finish();
        }
        if (gpus.isEmpty()) {
            lineAboveDump = lines.above();
        }
        gpu = new HashMap<>();
        gpus.put(number, gpu);
        readings.report()
                .absent(
                        "dumpsys gpu has GPU memory only. Open it together with dumpsys meminfo of the same moment.",
                        Metric.PRIVATE,
                        Metric.SHARED,
                        Metric.RESIDENT);
    }

    private void acceptProcess(Map<Long, Long> totals, String line) {
        var words = new Words(line);
        long pid = words.numberAfter("Proc");
        long bytes = pid == Tree.ABSENT ? Tree.ABSENT : words.numberAfter("total:");
        // No process has more than the whole GPU, so a number that one more digit would take past that is complete.
        boolean isComplete = lines.isWhole()
                || words.hasNext()
                || bytes % Readings.PAGE_BYTES == 0
                || bytes * 10 > totals.getOrDefault(ProcessInfo.ALL, Long.MAX_VALUE);
        put(totals, pid, isComplete ? bytes : Tree.ABSENT);
    }

    private void put(Map<Long, Long> totals, long pid, long bytes) {
        if (bytes != Tree.ABSENT) {
            totals.put(pid, bytes);
        } else {
            readings.lost(lines.isWhole() ? Readings.DAMAGED_LINE : Readings.UNENDED_NUMBER);
        }
    }
}
