package dev.memtally.format.android.meminfo;

import dev.memtally.format.android.reading.Readings;
import dev.memtally.format.android.text.Columns;
import dev.memtally.format.android.text.Words;
import dev.memtally.format.mappings.MappingClass;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import dev.memtally.model.View;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The rows of dumpsys meminfo by category, of one process or of the device. Graphics rows are not mappings. */
final class MeminfoRows {
    private final TreeBuilder mappings = new TreeBuilder(32);
    private final TreeBuilder graphics = new TreeBuilder();
    private final Set<String> labels = new HashSet<>();

    /** A row that comes twice counts once. */
    void add(String label, Columns columns, long[] bytes) {
        String name = presentName(label);
        if (!labels.add(name)) {
            return;
        }
        if (Words.ends(name, " mtrack")) {
            addToSum(graphics, name, columns, bytes);
        } else if (name.startsWith(".") && !Words.ends(name, " mmap")) {
            MappingClass.ofDetail(name)
                    .map(MappingClass::path)
                    .filter(path -> labels.contains(path.parent().name()))
                    .ifPresent(path -> columns.set(mappings, mappings.node(path), bytes));
        } else {
            addToSum(mappings, name, columns, bytes);
        }
    }

    /** The sum of every row, graphics included, as dumpsys makes its totals; absent if there is no such column. */
    long totalOf(Metric metric) {
        long inMappings = mappings.value(Tree.ROOT, metric);
        return inMappings == Tree.ABSENT ? Tree.ABSENT : inMappings + Math.max(graphics.value(Tree.ROOT, metric), 0);
    }

    /** Gives the mappings, if there are any. Unless the rows are whole, the Unknown one may be among the missing. */
    Optional<Tree> publish(Readings readings, long pid, boolean isWhole) {
        if (graphics.size() > 1) {
            readings.put(pid, View.GRAPHICS, sizesOf(graphics.build()));
        }
        if (mappings.size() == 1) {
            return Optional.empty();
        }
        if (isWhole) {
            markUnknown(Metric.RESIDENT, Metric.UNNAMED_RESIDENT);
            markUnknown(Metric.PSS, Metric.UNNAMED_PSS);
        }
        Tree tree = mappings.build();
        readings.put(pid, View.MAPPINGS, tree);
        return Optional.of(tree);
    }

    /** Older releases, and the device's list to this day, have shorter labels. Letter case makes no difference. */
    private static String presentName(String label) {
        return switch (label.toLowerCase(Locale.ROOT)) {
            case "native" -> "Native Heap";
            case "dalvik" -> "Dalvik Heap";
            case "graphics", "egl mtrack" -> "EGL mtrack";
            case "gl", "gl mtrack" -> "GL mtrack";
            case "memtrack", "other mtrack" -> "Other mtrack";
            default -> MappingClass.usualSpellingOf(label);
        };
    }

    private static void addToSum(TreeBuilder tree, String name, Columns columns, long[] bytes) {
        int row = tree.child(Tree.ROOT, name);
        columns.set(tree, row, bytes);
        for (Metric metric : Metric.values()) {
            tree.add(Tree.ROOT, metric, tree.value(row, metric));
        }
    }

    /** The driver reports one size, which dumpsys repeats in several columns. */
    private static Tree sizesOf(Tree rows) {
        var sizes = new TreeBuilder(rows.size());
        for (int row = Tree.ROOT; row < rows.size(); row++) {
            int node = row == Tree.ROOT ? Tree.ROOT : sizes.append(Tree.ROOT, rows.name(row));
            sizes.set(node, Metric.SIZE, rows.value(row, Metric.PSS));
        }
        return sizes.build();
    }

    private void markUnknown(Metric whole, Metric unnamed) {
        NodePath unknown = MappingClass.UNKNOWN.path();
        if (mappings.value(Tree.ROOT, whole) != Tree.ABSENT) {
            mappings.set(Tree.ROOT, unnamed, 0);
            if (labels.contains(unknown.name())) {
                int row = mappings.node(unknown);
                long bytes = mappings.value(row, whole);
                mappings.set(row, unnamed, bytes).set(Tree.ROOT, unnamed, bytes);
            }
        }
    }
}
