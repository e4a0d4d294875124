package io.blackjack.table;

import io.blackjack.rules.Chips;

/**
 * What a seat has named for one deal.
 *
 * @param withdrawn whether a main bet of 0 was the player's own choice, which a rebet must respect
 */
record Bets(Chips main, boolean withdrawn) {
    static final Bets NONE = new Bets(Chips.ZERO, false);
}
