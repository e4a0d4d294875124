package io.blackjack.table.save;

import io.blackjack.rules.Chips;
import io.blackjack.table.seats.Absence;
import io.blackjack.table.seats.NextBets;

/** A seat without its cards and stakes, which the {@link SavedRound} tells. */
public record SavedSeat(
        String player, int place, Chips chips, Chips credit, NextBets nextBets, Absence absence, boolean leaving) {}
