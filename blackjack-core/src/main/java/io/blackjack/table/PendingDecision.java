package io.blackjack.table;

import io.blackjack.engine.ActionSets;
import io.blackjack.engine.HandOptions;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import java.util.List;
import java.util.Set;

/**
 * The decision that a table waits for. It is found once for each state, and then serves the view, the referee and the
 * round alike.
 *
 * @param position the hand that is to decide
 * @param options what that hand may do, with what its seat can pay
 * @param actions the legal ones, which are about insurance before they are about the hand
 */
record PendingDecision(Position position, HandOptions options, Set<Action> actions) {
    /** Returns the decision that these seats owe the dealer, or null if they owe none. */
    static @Nullable PendingDecision find(DealerState dealer, List<Seat> seats) {
        Position turn = dealer.phase().isInRound() ? Position.firstWaiting(dealer.phase(), seats) : null;
        return turn == null ? null : at(turn, dealer, seats);
    }

    static PendingDecision at(Position turn, DealerState dealer, List<Seat> seats) {
        HandOptions options = dealer.optionsOf(seats.get(turn.seat()), turn.spot(), turn.hand());
        return new PendingDecision(
                turn, options, dealer.phase() == Phase.INSURANCE ? ActionSets.INSURANCE : options.actions());
    }
}
