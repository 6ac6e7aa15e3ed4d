package dev.memtally.format.android.memdump;

import dev.memtally.format.android.reading.Report;
import dev.memtally.model.Metric;
import dev.memtally.model.Tree;
import dev.memtally.model.TreeBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Makes a tree whose parts do not overlap out of one process's memreport categories, which do. */
final class MemreportPartition {
    /** The CSV has twelve significant digits, and a spreadsheet may keep fewer. */
    private static final double ROUNDING_BYTES = 16;

    private static final Map<Metric, ToDoubleFunction<Split>> COLUMNS = Map.of(
            Metric.RESIDENT, Split::resident,
            Metric.PRIVATE, Split::privateBytes,
            Metric.SHARED_APP, Split::sharedApp,
            Metric.SHARED_OTHER, Split::sharedOther);

    private final Map<String, Split> rows;
    private final Report report;
    private final TreeBuilder tree = new TreeBuilder(16);

    /** The rows are by label, and include the Total. */
    MemreportPartition(Map<String, Split> rows, Report report) {
        this.rows = rows;
        this.report = report;
    }

    Tree toTree() {
        Split total = sum(Category.TOTAL);
        Part readOnly = part("Read-only", Category.READ_ONLY);
        Part executable = part("Executable", Category.EXECUTABLE);
        set(Tree.ROOT, total);
        boolean hasMainRows =
                rows.containsKey(Category.READ_ONLY.label()) && rows.containsKey(Category.EXECUTABLE.label());
        // Not the Read-write row, which in the later form has the executable JIT pages too.
        if (hasMainRows && divide(Tree.ROOT, total, List.of(readOnly, executable), "Read-write")) {
            divide(
                    tree.child(Tree.ROOT, executable.name),
                    executable.split,
                    List.of(part("File", Category.FILE_EXECUTABLE), part("JIT", Category.JIT)),
                    "");
            divide(
                    tree.child(Tree.ROOT, "Read-write"),
                    total.minus(readOnly.split).minus(executable.split),
                    writableParts(),
                    "Other");
        }
        return tree.build();
    }

    private List<Part> writableParts() {
        return List.of(
                part("GL driver", Category.GL_DRIVER),
                part("Dalvik", Category.DALVIK),
                part("Native heap", Category.JEMALLOC, Category.DLMALLOC, Category.SYSTEM_HEAP),
                part("Ashmem", Category.ASHMEM),
                part("libchromeview.so", Category.CHROMEVIEW_READ_WRITE));
    }

    /** Adds the parts, and what is left under the last name unless that is empty. Adds nothing if they do not fit. */
    private boolean divide(int node, Split whole, List<Part> parts, String restName) {
        Split rest = parts.stream().map(Part::split).reduce(whole, Split::minus);
        if (COLUMNS.values().stream().anyMatch(column -> column.applyAsDouble(rest) < -ROUNDING_BYTES)) {
            report.warn("Some memreport categories overlap more than usual, so their parent is shown undivided.");
            return false;
        }
        parts.forEach(part -> set(tree.append(node, part.name), part.split));
        if (!restName.isEmpty()) {
            set(tree.append(node, restName), rest);
        }
        return true;
    }

    private void set(int node, Split split) {
        Split total = sum(Category.TOTAL);
        COLUMNS.forEach((metric, column) -> {
            if (!Double.isNaN(column.applyAsDouble(total))) {
                tree.set(node, metric, Split.rounded(Math.max(column.applyAsDouble(split), 0)));
            }
        });
    }

    private Part part(String name, Category... categories) {
        return new Part(name, sum(categories));
    }

    private Split sum(Category... categories) {
        return Arrays.stream(categories)
                .map(category -> rows.getOrDefault(category.label(), Split.ZERO))
                .reduce(Split.ZERO, Split::plus);
    }

    private record Part(String name, Split split) {}
}
