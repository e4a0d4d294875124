package io.blackjack.cli.io;

import io.blackjack.BlackjackException;
import java.util.Optional;

/** One side of a conversation in lines, which {@link Terminal#converse} holds. */
public interface Dialogue {
    /** What to ask before each line, if anything. */
    Optional<String> question();

    /** Takes a stripped line and says whether to go on, or throws a {@link BlackjackException} and changes nothing. */
    boolean answer(String line);

    default void refuse(Terminal terminal, BlackjackException refusal) {
        terminal.warn(refusal);
    }
}
