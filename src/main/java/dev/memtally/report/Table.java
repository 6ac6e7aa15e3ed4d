package dev.memtally.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Cells that are ready to be shown, as text or in a page. Names go last, where their width disturbs nothing. */
public record Table(List<Cell> header, List<List<Cell>> rows) {
    public record Cell(String text, boolean isFigure) {}

    static <T> Builder<T> of(List<T> items) {
        return new Builder<>(items);
    }

    static final class Builder<T> {
        private final List<T> items;
        private final List<Cell> header = new ArrayList<>();
        private final List<List<Cell>> columns = new ArrayList<>();

        private Builder(List<T> items) {
            this.items = items;
        }

        /** A column that is aligned right. */
        Builder<T> figure(String title, Function<T, String> cell) {
            return column(title, cell, /* isFigure= */ true);
        }

        Builder<T> text(String title, Function<T, String> cell) {
            return column(title, cell, /* isFigure= */ false);
        }

        Table build() {
            return new Table(
                    List.copyOf(header),
                    IntStream.range(0, items.size())
                            .mapToObj(row -> columns.stream()
                                    .map(column -> column.get(row))
                                    .toList())
                            .toList());
        }

        /** A column with nothing in it is left out. */
        private Builder<T> column(String title, Function<T, String> cell, boolean isFigure) {
            List<Cell> cells = items.stream()
                    .map(item -> new Cell(cell.apply(item), isFigure))
                    .toList();
            if (cells.stream().anyMatch(each -> !each.text.isEmpty())) {
                header.add(new Cell(title, isFigure));
                columns.add(cells);
            }
            return this;
        }
    }
}
