package dev.memtally.format.android.memdump;

import dev.memtally.format.android.text.Words;
import dev.memtally.model.Tree;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The first row of a process's block, which says where the cells of the others are: in a spreadsheet people move, add
 * and delete columns.
 */
record MemreportHeader(long pid, int labelColumn, List<String> headings) {
    static final String PRIVATE = "private";
    static final String PRIVATE_UNEVICTABLE = "private_unevictable";
    static final String SHARED_APP = "shared_app";
    static final String SHARED_OTHER = "shared_other";

    // ,Process 1,private,shared_app,shared_other,
    static @Nullable MemreportHeader of(List<String> cells) {
        List<String> headings = cells.stream()
                .map(cell -> cell.toLowerCase(Locale.ROOT).replace(' ', '_'))
                .toList();
        if (headings.contains(PRIVATE) && headings.contains(SHARED_APP)) {
            for (int column = 0; column < cells.size(); column++) {
                long pid = new Words(cells.get(column)).numberAfter("Process");
                if (pid != Tree.ABSENT) {
                    return new MemreportHeader(pid, column, headings);
                }
            }
        }
        return null;
    }

    boolean has(String heading) {
        return headings.contains(heading);
    }

    /** Trimming a paste takes the empty cell off its first line, and off no other. */
    List<String> aligned(List<String> row) {
        return labelColumn == 0 ? row.stream().dropWhile(String::isEmpty).toList() : row;
    }

    String label(List<String> row) {
        return Category.spelled(cellAt(labelColumn, row));
    }

    /** Empty if the row or the header has no such column. */
    String cell(String heading, List<String> row) {
        return cellAt(headings.indexOf(heading), row);
    }

    boolean isLastCell(String heading, List<String> row) {
        return headings.indexOf(heading) == row.size() - 1;
    }

    private static String cellAt(int column, List<String> row) {
        return column >= 0 && column < row.size() ? row.get(column) : "";
    }
}
