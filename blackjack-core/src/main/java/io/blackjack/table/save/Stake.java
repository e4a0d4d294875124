package io.blackjack.table.save;

import io.blackjack.rules.Chips;
import io.blackjack.table.seats.NextBets;

/**
 * What one seat put on the table at the deal.
 *
 * @param player their name, or {@link #GONE} if they have left since
 * @param funds their chips and credit before the deal took the bets
 */
public record Stake(String player, Chips funds, NextBets bets) {
    /** No player can be called this. */
    public static final String GONE = "";

    boolean isGone() {
        return player.equals(GONE);
    }
}
