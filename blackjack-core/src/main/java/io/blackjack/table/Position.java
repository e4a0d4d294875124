package io.blackjack.table;

import io.blackjack.internal.Nullable;
import java.util.List;

/**
 * Says which hand of a table is meant.
 *
 * @param seat an index into the table's seats
 * @param spot an index into that seat's spots
 * @param hand an index into that spot's hands
 */
record Position(int seat, int spot, int hand) {
    /** Returns the first hand in the order of play that waits for a decision in this phase, or null if none does. */
    static @Nullable Position firstWaiting(Phase phase, List<Seat> seats) {
        for (int seat = 0; seat < seats.size(); seat++) {
            List<Spot> spots = seats.get(seat).spots();
            for (int spot = 0; spot < spots.size(); spot++) {
                int hand = spots.get(spot).waitingHand(phase);
                if (hand != Spot.NO_HAND) {
                    return new Position(seat, spot, hand);
                }
            }
        }
        return null;
    }
}
