package io.blackjack.cli.io;

import io.blackjack.BlackjackException;
import java.util.List;
import java.util.Optional;

/** The program's side of an interactive command. {@link Terminal#converse} asks its questions and feeds it lines. */
public interface Dialogue {
    /** Returns what to print before the prompt, which may be an empty text, or nothing to read without a prompt. */
    Optional<String> question();

    /** Returns the whole lines that would be accepted now, from which the Tab key completes words. */
    default List<String> completions() {
        return List.of();
    }

    /**
     * Acts on a line of input.
     *
     * @param line the line, without spaces at its ends
     * @return whether the dialogue goes on
     * @throws BlackjackException if the line is refused, in which case nothing has changed
     */
    boolean handle(String line);

    /** Tells the user why a line was refused. The dialogue then goes on. */
    default void showRefusal(Terminal terminal, BlackjackException refusal) {
        terminal.warn(refusal);
    }
}
