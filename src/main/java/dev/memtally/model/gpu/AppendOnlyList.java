package dev.memtally.model.gpu;

import java.util.Arrays;
import java.util.List;

/** A list that only grows, so that what it holds at one moment can be handed to other threads without a copy. */
final class AppendOnlyList<T> {
    private T[] items;
    private int size;

    AppendOnlyList(T[] empty) {
        items = empty;
    }

    int size() {
        return size;
    }

    T get(int index) {
        return items[index];
    }

    void add(T item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2 + 1);
        }
        items[size++] = item;
    }

    List<T> frozen() {
        return Arrays.asList(items).subList(0, size);
    }
}
