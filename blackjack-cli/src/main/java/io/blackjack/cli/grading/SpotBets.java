package io.blackjack.cli.grading;

import io.blackjack.history.DecisionRecord;
import io.blackjack.history.HandRecord;
import io.blackjack.history.SeatRecord;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.util.List;

/**
 * Finds the first bet of the spot on which a recorded decision was taken. A record has only the sum of a seat's first
 * bets, but every hand's whole stake is its spot's first bet, or twice that if the hand doubled.
 */
final class SpotBets {
    private SpotBets() {}

    static Chips of(SeatRecord seat, DecisionRecord made) {
        List<HandRecord> hands = seat.hands();
        List<Integer> spots = hands.stream().map(HandRecord::spot).toList();
        // Insurance is decided before any split, so the index of its hand counts the spots.
        int index = made.actions().contains(Action.DECLINE) ? spots.indexOf(made.hand() + 1) : made.hand();
        boolean hasSeveralSpots = spots.contains(2);
        if (!hasSeveralSpots || index < 0 || index >= hands.size()) {
            return seat.bet();
        }
        long stake =
                hands.get(index).bet().toHundredths() + hands.get(index).free().toHundredths();
        boolean isDoubled =
                seat.decisions().stream().anyMatch(other -> other.hand() == index && other.action() == Action.DOUBLE);
        return Chips.ofHundredths(isDoubled ? stake / 2 : stake);
    }
}
