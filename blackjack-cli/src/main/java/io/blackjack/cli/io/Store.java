package io.blackjack.cli.io;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a game is kept between runs: a {@link SaveFile}, or nowhere. */
public interface Store extends AutoCloseable {
    Store NOWHERE = new Store() {};

    static Store of(@Nullable Path file) {
        return file == null ? NOWHERE : SaveFile.open(file);
    }

    static BlackjackException disagreement(String option, String given, String saved) {
        return new BlackjackException(
                INVALID,
                option + " says \"" + given + "\", but the save has \"" + saved + "\". Leave out " + option
                        + " to resume it, or save to another file.");
    }

    default Optional<Path> file() {
        return Optional.empty();
    }

    /** The game that was there when the store was opened. */
    default <T> Optional<T> resume(Function<String, T> restore) {
        return Optional.empty();
    }

    /** Keeps all of the text, or throws a {@link BlackjackException} and keeps what it had. */
    default void keep(Supplier<String> text) {}

    @Override
    default void close() {}
}
