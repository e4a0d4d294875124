package io.blackjack.table.save;

import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Chips;
import io.blackjack.table.game.Absence;
import io.blackjack.table.game.DealerState;
import io.blackjack.table.game.NextBets;
import io.blackjack.table.game.Seat;
import java.util.List;

/**
 * A seat as a save holds it. That is less than a {@link Seat}: the stakes on the hands, the cards first dealt, the
 * decisions and the results are left out, and {@link SeatReplay} works them out again.
 *
 * @param spots at least one, since a save gives a player who sat the round out one spot without hands
 */
record SavedSeat(
        String player,
        int place,
        Chips chips,
        NextBets nextBets,
        boolean leaving,
        Absence absence,
        List<SavedSpot> spots) {
    static SavedSeat of(Seat seat) {
        List<SavedSpot> spots =
                seat.isDealtIn() ? ImmutableList.map(seat.spots(), SavedSpot::of) : List.of(SavedSpot.EMPTY);
        return new SavedSeat(
                seat.player(), seat.place(), seat.chips(), seat.nextBets(), seat.leaving(), seat.absence(), spots);
    }

    boolean isDealtIn() {
        return spots.stream().anyMatch(spot -> !spot.hands().isEmpty());
    }

    /** Returns the whole seat. The saved one must have passed the {@link Audit}. */
    Seat restored(DealerState dealer) {
        return new Seat(
                player,
                place,
                chips,
                nextBets,
                isDealtIn() ? ImmutableList.copyOf(SeatReplay.spotsOf(this, dealer)) : ImmutableList.empty(),
                leaving,
                absence);
    }
}
