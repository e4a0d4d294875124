package io.blackjack.internal;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;

/**
 * Makes the refusals that stay in English: a programmer's errors, faults in files, and those of the small games.
 *
 * <pre>{@code
 * Refusal.of(INVALID, "\"{text}\" is not one card. Write a card such as AS or 9.", typed(text))
 * }</pre>
 *
 * <p>An embedder quotes what was typed and renames who is seated, so an argument that a user can choose must be marked
 * as one or the other. All other arguments are shown as they are. What a player at a table can cause is a {@link
 * io.blackjack.internal.language.PlayerRefusal} instead.
 */
public final class Refusal {
    /** A value for a placeholder, together with whose words it is. */
    public record Argument(Object value, Detail.Kind kind) {}

    private Refusal() {}

    /** Takes a template as {@link BlackjackException} does, and an argument for each placeholder in order. */
    public static BlackjackException of(Code code, String template, Object... arguments) {
        Object[] marked = new Object[arguments.length];
        for (int index = 0; index < marked.length; index++) {
            Object argument = arguments[index];
            marked[index] = argument instanceof Argument ? argument : new Argument(argument, Detail.Kind.PLAIN);
        }
        return new BlackjackException(code, template, marked);
    }

    public static Argument typed(Object text) {
        return new Argument(text, Detail.Kind.TYPED);
    }

    public static Argument seated(Object nameOrNames) {
        return new Argument(nameOrNames, Detail.Kind.SEATED);
    }
}
