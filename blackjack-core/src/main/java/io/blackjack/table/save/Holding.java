package io.blackjack.table.save;

import io.blackjack.rules.Chips;

/**
 * All that a round depends on of one seat, after moves beside the play have changed it.
 *
 * @param stake an index into the round's stakes
 * @param funds the seat's unstaked chips and its credit, together
 */
public record Holding(int stake, Chips funds, boolean leaving) {}
