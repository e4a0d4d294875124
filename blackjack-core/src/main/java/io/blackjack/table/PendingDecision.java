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
 * @param options what that hand may do, with the chips that its seat has
 * @param isInsurance whether the decision is about insurance, and not yet about the hand
 */
record PendingDecision(Position position, HandOptions options, boolean isInsurance) {
    /** Returns the decision that these seats owe the dealer, or null if they owe none. */
    static @Nullable PendingDecision find(DealerState dealer, List<Seat> seats) {
        Position turn = dealer.phase().isInRound() ? Position.firstWaiting(dealer.phase(), seats) : null;
        if (turn == null) {
            return null;
        }
        HandOptions options = dealer.optionsOf(seats.get(turn.seat()), turn.spot(), turn.hand());
        return new PendingDecision(turn, options, dealer.phase() == Phase.INSURANCE);
    }

    /** Returns the legal actions. */
    Set<Action> actions() {
        return isInsurance ? ActionSets.INSURANCE : options.actions();
    }
}
