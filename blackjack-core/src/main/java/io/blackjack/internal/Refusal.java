package io.blackjack.internal;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;

/**
 * Makes the core's own refusals, which say of each argument whose words it is:
 *
 * <pre>{@code
 * Refusal.of(UNKNOWN_PLAYER, "Nobody called \"{player}\" is here. Seated: {players}.", typed(name), seated(names))
 * }</pre>
 *
 * <p>An embedder quotes what was typed and renames who is seated, so an argument that a user can choose must be marked
 * as one or the other. All other arguments are shown as they are.
 */
public final class Refusal {
    /** Whose words an argument is. */
    public enum Source {
        /** The library's or the program's, such as an action or an amount. */
        PROGRAM,
        /** Text that a user typed or put into a file. */
        TYPED,
        /** The name of a player who has a seat, or a list of such names. */
        SEATED
    }

    /** A value for a placeholder, together with its source. */
    public record Argument(Object value, Source source) {}

    private Refusal() {}

    /** Takes a template as {@link BlackjackException} does, and an argument for each placeholder in order. */
    public static BlackjackException of(Code code, String template, Object... arguments) {
        Object[] marked = new Object[arguments.length];
        for (int index = 0; index < marked.length; index++) {
            Object argument = arguments[index];
            marked[index] = argument instanceof Argument ? argument : new Argument(argument, Source.PROGRAM);
        }
        return new BlackjackException(code, template, marked);
    }

    public static Argument typed(Object text) {
        return new Argument(text, Source.TYPED);
    }

    public static Argument seated(Object nameOrNames) {
        return new Argument(nameOrNames, Source.SEATED);
    }
}
