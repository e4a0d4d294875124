package io.blackjack.cli.io;

import io.blackjack.BlackjackException;
import java.util.List;
import java.util.Optional;

/** One side of a conversation in lines, which {@link Terminal#converse} holds. */
public interface Dialogue {
    /** What to ask before each line, if anything. */
    Optional<String> question();

    /** The lines that would be taken now, for the Tab key. */
    default List<String> completions() {
        return List.of();
    }

    /** Takes a stripped line and says whether to go on, or throws a {@link BlackjackException} and changes nothing. */
    boolean answer(String line);

    default void refuse(Terminal terminal, BlackjackException refusal) {
        terminal.warn(refusal);
    }
}
