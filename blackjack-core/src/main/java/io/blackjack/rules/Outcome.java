package io.blackjack.rules;

import java.util.Locale;

/** How a hand ended for its player. The members are fixed. */
public enum Outcome {
    /** The player won. */
    WIN,
    /** Nobody won: a push. */
    DRAW,
    /** The dealer won. */
    LOSE;

    /** {@return the name in lower case, as in JSON} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
