package io.blackjack.cli.io;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a game is kept between runs: in a {@link SaveFile}, or nowhere. The default methods keep nothing. */
public interface GameStore extends AutoCloseable {
    GameStore NONE = new GameStore() {};

    /** Opens and locks the file of {@code --save}, or returns {@link #NONE} if no file was given. */
    static GameStore of(@Nullable Path file) {
        return file == null ? NONE : SaveFile.open(file);
    }

    /** Returns the refusal for an option whose value differs from that of the saved game. */
    static BlackjackException mismatch(String option, String given, String saved) {
        return new BlackjackException(
                INVALID,
                option + " says \"" + given + "\", but the save has \"" + saved + "\". Leave out " + option
                        + " to resume it, or start a new game.");
    }

    default Optional<Path> file() {
        return Optional.empty();
    }

    /** Returns the saved game as the parser reads it, or nothing if no game has been saved. */
    default <T> Optional<T> load(Function<String, T> parser) {
        return Optional.empty();
    }

    /**
     * Replaces the saved game, or throws a {@link BlackjackException} and leaves it as it was. The text is asked for
     * only if there is somewhere to keep it.
     */
    default void save(Supplier<String> text) {}

    @Override
    default void close() {}
}
