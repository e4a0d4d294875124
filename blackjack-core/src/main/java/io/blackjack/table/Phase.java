package io.blackjack.table;

import java.util.Locale;

/** Where a table stands in its round. Later releases may add members; {@link #isInRound()} classifies those too. */
public enum Phase {
    /** Nothing has been dealt yet. */
    BETTING,
    /** A seat is being asked about insurance. */
    INSURANCE,
    /** A hand is being played. */
    PLAYING,
    /** The round is settled, and stays in view until the next deal. */
    FINISHED;

    /** {@return whether a player has a decision to make; otherwise the table is ready to deal} */
    public boolean isInRound() {
        return this == INSURANCE || this == PLAYING;
    }

    /** {@return the name in lower case, as in JSON} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
