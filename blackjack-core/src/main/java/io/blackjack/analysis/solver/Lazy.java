package io.blackjack.analysis.solver;

import io.blackjack.internal.Nullable;
import java.util.function.Supplier;

/** A value that is computed when it is first needed. Threads that need it meanwhile wait for that one computation. */
final class Lazy<T> {
    private final Supplier<T> computation;
    private @Nullable T value;

    Lazy(Supplier<T> computation) {
        this.computation = computation;
    }

    synchronized T get() {
        if (value == null) {
            value = computation.get();
        }
        return value;
    }
}
