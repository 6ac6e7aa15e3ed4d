package dev.memtally.model.gpu;

import java.util.Arrays;
import java.util.List;

/**
 * The position at which each row of an {@link ObjectTable} was released. It is kept in pages: a live log is frozen
 * again and again, and one growing array would leave a stale copy with each old log that is still in use.
 *
 * <p>Frozen logs share the pages. A later write replaces {@code NOT_RELEASED} by a position past their end, and to
 * their readers the two mean the same.
 */
final class Releases {
    private static final int PAGE_ROWS = 1024;
    private static final int NOT_RELEASED = Integer.MAX_VALUE;

    private final AppendOnlyList<Page> pages = new AppendOnlyList<>(new Page[0]);

    /** Rows come in order. */
    void add(int row) {
        if (row % PAGE_ROWS == 0) {
            pages.add(new Page());
        }
    }

    /** Once for a row, and at positions that never fall. */
    void release(int row, int position) {
        Page page = pages.get(row / PAGE_ROWS);
        page.positions[row % PAGE_ROWS] = position;
        if (++page.releasedRows == PAGE_ROWS) {
            page.emptyAt = position;
        }
    }

    Frozen frozen() {
        return new Frozen(pages.frozen());
    }

    record Frozen(List<Page> pages) {
        /** The first row from there on that is not released at a position; past the table's end if there is none. */
        int nextUnreleased(int from, int position) {
            int row = from;
            while (row / PAGE_ROWS < pages.size()) {
                Page page = pages.get(row / PAGE_ROWS);
                int pageEnd = row - row % PAGE_ROWS + PAGE_ROWS;
                for (; page.emptyAt > position && row < pageEnd; row++) {
                    if (page.positions[row % PAGE_ROWS] > position) {
                        return row;
                    }
                }
                row = pageEnd;
            }
            return row;
        }
    }

    static final class Page {
        private final int[] positions = new int[PAGE_ROWS];
        private int releasedRows;
        private int emptyAt = NOT_RELEASED;

        private Page() {
            Arrays.fill(positions, NOT_RELEASED);
        }
    }
}
