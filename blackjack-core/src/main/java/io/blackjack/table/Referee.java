package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.NOT_YOUR_TURN;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Actions;
import io.blackjack.internal.Spot;
import io.blackjack.internal.Spot.Obstacle;
import io.blackjack.rules.Action;
import java.util.Set;

/** Says what the pending turn allows, and puts a refusal into words. */
final class Referee {
    private Referee() {}

    /** The seat must be the one whose turn it is. */
    static Set<Action> actions(State state, Seat seat) {
        return state.phase() == Phase.INSURANCE
                ? Actions.INSURANCE
                : spot(state, seat).actions();
    }

    /** Between rounds it is nobody's turn, and it is the action that is refused. */
    static void allowPlayer(State state, String player, Action action) {
        int index = Seating.seatOf(state.seats(), player);
        if (state.phase().isInRound() && index != state.turn()) {
            String turn = state.seats().get(state.turn()).player();
            throw new BlackjackException(NOT_YOUR_TURN, "Cannot " + action + ": it is " + turn + "'s turn.");
        }
    }

    static void allow(State state, Action action) {
        if (!state.phase().isInRound()) {
            throw new BlackjackException(
                    ILLEGAL_ACTION,
                    "Cannot " + action + ": no hand is being played. "
                            + (state.rules().hasBets() ? "Bet, then deal." : "Deal first."));
        }
        Seat seat = state.seats().get(state.turn());
        if (state.phase() == Phase.INSURANCE) {
            if (!Actions.INSURANCE.contains(action)) {
                throw refusal(ILLEGAL_ACTION, state, seat, action, "insurance comes first");
            }
            return;
        }
        Obstacle obstacle = spot(state, seat).obstacle(action);
        if (obstacle == Obstacle.TOO_FEW_CHIPS) {
            String why = seat.player() + " has " + seat.chips() + " chips and needs " + seat.bet();
            throw refusal(NOT_ENOUGH_CHIPS, state, seat, action, why);
        }
        if (obstacle != Obstacle.NONE) {
            throw refusal(ILLEGAL_ACTION, state, seat, action, obstacle.words());
        }
    }

    static void allowDeal(State state) {
        if (state.phase().isInRound()) {
            Seat seat = state.seats().get(state.turn());
            throw new BlackjackException(
                    ILLEGAL_ACTION,
                    "Cannot deal: the round is not over. " + seat.player() + " must "
                            + Actions.inWords(actions(state, seat)) + ".");
        }
        for (Seat seat : state.seats()) {
            if (Round.isReady(state.rules(), seat)) {
                return;
            }
        }
        throw new BlackjackException(
                ILLEGAL_ACTION,
                state.seats().isEmpty()
                        ? "Cannot deal: nobody is at the table. Join first."
                        : "Cannot deal: nobody has a bet that they can pay. Bet first.");
    }

    private static Spot spot(State state, Seat seat) {
        return seat.spot(state.rules(), seat.openHand(), state.dealer().first());
    }

    private static BlackjackException refusal(
            BlackjackException.Code code, State state, Seat seat, Action action, String why) {
        return new BlackjackException(
                code, "Cannot " + action + ": " + why + ". Choose " + Actions.inWords(actions(state, seat)) + ".");
    }
}
