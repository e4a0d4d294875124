package io.blackjack.table.save;

import io.blackjack.engine.Hand;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Chips;
import io.blackjack.table.game.DealerState;
import io.blackjack.table.game.Insurance;
import io.blackjack.table.game.NextBets;
import io.blackjack.table.game.Seat;
import io.blackjack.table.game.Spot;
import io.blackjack.table.game.StakedHand;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A seat as a save holds it. That is less than a {@link Seat}: the stakes on the hands, the cards first dealt, the
 * decisions and the results are left out, and {@link SpotReplay} works them out again.
 *
 * @param bet the first bet of the round in view
 * @param sideBets the amounts by name, for the round in view
 * @param hands none if the player sat the round out
 * @param splits the index of the hand that was split, for each split in turn, which the cards alone do not tell
 */
record SavedSeat(
        String player,
        int place,
        Chips chips,
        NextBets nextBets,
        Chips bet,
        Map<String, Chips> sideBets,
        Insurance.Status insurance,
        boolean leaving,
        List<Hand> hands,
        List<Integer> splits) {

    /** No format has room for more than one spot. */
    static SavedSeat of(Seat seat) {
        Optional<Spot> spot = seat.spots().stream().findFirst();
        return new SavedSeat(
                seat.player(),
                seat.place(),
                seat.chips(),
                seat.nextBets(),
                seat.bet(),
                spot.map(Spot::sideBetAmounts).orElse(Map.of()),
                spot.map(Spot::insurance).orElse(Insurance.NONE).status(),
                seat.leaving(),
                ImmutableList.map(spot.map(Spot::hands).orElse(List.of()), StakedHand::hand),
                spot.map(Spot::splits).orElse(List.of()));
    }

    /** Returns the splits that a save need not name: each of them split the first hand. */
    static List<Integer> usualSplits(List<Hand> hands) {
        return Collections.nCopies(Math.max(0, hands.size() - 1), 0);
    }

    boolean isDealtIn() {
        return !hands.isEmpty();
    }

    /** Returns the whole seat. The saved one must have passed the {@link Audit}. */
    Seat restored(DealerState dealer) {
        List<Spot> spots = isDealtIn() ? ImmutableList.of(SpotReplay.of(this, dealer)) : List.of();
        return new Seat(player, place, chips, nextBets, spots, leaving);
    }
}
