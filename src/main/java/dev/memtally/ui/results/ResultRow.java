package dev.memtally.ui.results;

import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A row of a {@link ResultTable}.
 *
 * @param key tells it from its siblings, and stays the same from one update to the next
 * @param values one for each column, or fewer
 * @param target what the row leads to
 * @param children asked for off the JavaFX thread, when the row is opened
 * @param startsOpen whether it is expanded when it first appears
 */
public record ResultRow<T>(
        Object key,
        List<Value> values,
        Optional<T> target,
        Optional<Supplier<List<ResultRow<T>>>> children,
        boolean startsOpen) {

    public static <T> ResultRow<T> of(Object key, Value... values) {
        return new ResultRow<>(key, List.of(values), Optional.empty(), Optional.empty(), false);
    }

    /** Rows that are made only when they are shown, as most of a long list never is. */
    public static <S, T> List<ResultRow<T>> each(List<S> items, Function<S, ResultRow<T>> rowOf) {
        return new AbstractList<>() {
            @Override
            public ResultRow<T> get(int index) {
                return rowOf.apply(items.get(index));
            }

            @Override
            public int size() {
                return items.size();
            }
        };
    }

    public ResultRow<T> leadingTo(T place) {
        return new ResultRow<>(key, values, Optional.of(place), children, startsOpen);
    }

    public ResultRow<T> withChildren(boolean isOpen, Supplier<List<ResultRow<T>>> rows) {
        return new ResultRow<>(key, values, target, Optional.of(rows), isOpen);
    }

    Value value(int column) {
        return column < values.size() ? values.get(column) : Value.BLANK;
    }
}
