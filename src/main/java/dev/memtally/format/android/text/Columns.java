package dev.memtally.format.android.text;

import dev.memtally.format.mappings.Residency;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The columns of figures in a table, known by their headings: the tools add and move columns with every release. */
public final class Columns {
    private static final int UNUSED = -1;

    private final List<Metric> metrics = new ArrayList<>();

    /** For each column, the index of its metric. */
    private final int[] targets;

    public Columns(List<String> headings) {
        targets = new int[headings.size()];
        for (int column = 0; column < targets.length; column++) {
            Metric metric = metricOf(headings.get(column));
            boolean isUsed = metric != null && !metrics.contains(metric);
            targets[column] = isUsed ? metrics.size() : UNUSED;
            if (isUsed) {
                metrics.add(metric);
            }
        }
    }

    public List<Metric> metrics() {
        return metrics;
    }

    /** Reads a word of KiB for each column, and gives the bytes for each metric; null if a word is not a figure. */
    public long @Nullable [] read(Words row) {
        long[] bytes = new long[metrics.size()];
        for (int target : targets) {
            long value = row.kibibytes();
            if (value == Tree.ABSENT) {
                return null;
            }
            if (target != UNUSED) {
                bytes[target] = value;
            }
        }
        return bytes;
    }

    /** As {@link #read(Words)}, for a row whose cells are already apart. Those of unused columns may hold anything. */
    public long @Nullable [] read(List<String> cells) {
        long[] bytes = new long[metrics.size()];
        for (int column = 0; column < targets.length; column++) {
            if (targets[column] != UNUSED) {
                long value = column < cells.size() ? new Words(cells.get(column)).kibibytes() : Tree.ABSENT;
                if (value == Tree.ABSENT) {
                    return null;
                }
                bytes[targets[column]] = value;
            }
        }
        return bytes;
    }

    /** Gives a node the figures of a row, and the sums that follow from them. */
    public void set(TreeBuilder tree, int node, long[] bytes) {
        for (int index = 0; index < bytes.length; index++) {
            tree.set(node, metrics.get(index), bytes[index]);
        }
        Residency.complete(tree, node);
    }

    private static @Nullable Metric metricOf(String heading) {
        return switch (heading.toLowerCase(Locale.ROOT).replace('_', ' ')) {
            case "vss", "size", "virtual size" -> Metric.VIRTUAL_SIZE;
            case "rss", "rss total" -> Metric.RESIDENT;
            case "pss", "pss total" -> Metric.PSS;
            case "uss" -> Metric.PRIVATE;
            case "shared clean" -> Metric.SHARED_CLEAN;
            case "shared dirty" -> Metric.SHARED_DIRTY;
            case "private clean" -> Metric.PRIVATE_CLEAN;
            case "private dirty" -> Metric.PRIVATE_DIRTY;
            case "swap", "swap dirty", "swapped dirty" -> Metric.SWAP;
            case "pswap", "swappss", "swap pss", "swappss dirty" -> Metric.SWAP_PSS;
            default -> null;
        };
    }
}
