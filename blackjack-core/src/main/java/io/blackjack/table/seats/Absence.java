package io.blackjack.table.seats;

/**
 * Whether a player is away, and what their seat remembers for them.
 *
 * @param lastBets what a rebet repeats, once a round has been dealt in the player's absence. It lasts until the first
 *     deal after they are back.
 */
public record Absence(boolean away, NextBets lastBets) {
    public static final Absence NONE = new Absence(false, NextBets.NONE);
}
