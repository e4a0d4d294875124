package io.blackjack.internal;

import java.util.function.Supplier;

/** A value that is computed when it is first needed. Threads that need it meanwhile wait for that one computation. */
public final class Lazy<T> {
    private final Supplier<T> computation;
    private @Nullable T value;

    public Lazy(Supplier<T> computation) {
        this.computation = computation;
    }

    public synchronized T get() {
        if (value == null) {
            value = computation.get();
        }
        return value;
    }
}
