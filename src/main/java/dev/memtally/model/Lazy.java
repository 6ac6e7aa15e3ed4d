package dev.memtally.model;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value computed on first use, once, from any thread. */
public final class Lazy<T> implements Supplier<T> {
    private final Supplier<T> computation;
    private volatile @Nullable T value;

    private Lazy(Supplier<T> computation) {
        this.computation = computation;
    }

    public static <T> Lazy<T> of(Supplier<T> computation) {
        return new Lazy<>(computation);
    }

    @Override
    public T get() {
        T known = value;
        return known != null ? known : compute();
    }

    private synchronized T compute() {
        if (value == null) {
            value = computation.get();
        }
        return value;
    }
}
