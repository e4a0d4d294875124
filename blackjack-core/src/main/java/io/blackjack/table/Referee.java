package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.NOT_YOUR_TURN;
import static io.blackjack.BlackjackException.Code.STALE_TURN;
import static io.blackjack.internal.Refusal.seated;

import io.blackjack.BlackjackException;
import io.blackjack.engine.ActionSets;
import io.blackjack.engine.HandOptions.Obstacle;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.Set;

/** Says what the pending turn allows, and puts a refusal into words. */
final class Referee {
    private Referee() {}

    /** The seat must be the one whose turn it is. */
    static Set<Action> actions(Scene scene, Seat seat) {
        return scene.phase() == Phase.INSURANCE
                ? ActionSets.INSURANCE
                : scene.spot(seat, seat.openHand()).actions();
    }

    /** Between rounds it is nobody's turn, and it is the action that is refused. */
    static void allowPlayer(State state, String player, Action action) {
        int index = Seating.seatOf(state.seats(), player);
        if (state.phase().isInRound() && index != state.turn()) {
            String turn = state.seats().get(state.turn()).player();
            throw Refusal.of(NOT_YOUR_TURN, "Cannot {action}: it is {player}'s turn.", action, seated(turn));
        }
    }

    static void allow(State state, Action action) {
        if (!state.phase().isInRound()) {
            String next = state.rules().hasBets() ? "Bet, then deal." : "Deal first.";
            throw Refusal.of(ILLEGAL_ACTION, "Cannot {action}: no hand is being played. " + next, action)
                    .with("why", "no-round");
        }
        Scene scene = state.scene();
        Seat seat = state.seats().get(state.turn());
        if (state.phase() == Phase.INSURANCE) {
            if (!ActionSets.INSURANCE.contains(action)) {
                throw illegal(scene, seat, action, "insurance comes first").with("why", "insurance-first");
            }
            return;
        }
        Obstacle obstacle = scene.spot(seat, seat.openHand()).obstacle(action);
        if (obstacle == Obstacle.TOO_FEW_CHIPS) {
            throw Refusal.of(
                    NOT_ENOUGH_CHIPS,
                    "Cannot {action}: {player} has {has} chips and needs {needs}. Choose {actions or}.",
                    action,
                    seated(seat.player()),
                    seat.chips(),
                    seat.bet(),
                    actions(scene, seat));
        }
        if (obstacle != Obstacle.NONE) {
            throw illegal(scene, seat, action, obstacle.words()).with("why", obstacle);
        }
    }

    static boolean anyIsReady(Rules rules, List<Seat> seats) {
        for (int index = 0; index < seats.size(); index++) {
            if (seats.get(index).isReady(rules)) {
                return true;
            }
        }
        return false;
    }

    static void allowDeal(State state) {
        if (state.phase().isInRound()) {
            Seat seat = state.seats().get(state.turn());
            throw Refusal.of(
                            ILLEGAL_ACTION,
                            "Cannot deal: the round is not over. {player} must {actions or}.",
                            seated(seat.player()),
                            actions(state.scene(), seat))
                    .with("why", "in-round");
        }
        if (state.seats().isEmpty()) {
            throw new BlackjackException(ILLEGAL_ACTION, "Cannot deal: nobody is at the table. Join first.")
                    .with("why", "empty-table");
        }
        if (!anyIsReady(state.rules(), state.seats())) {
            throw new BlackjackException(ILLEGAL_ACTION, "Cannot deal: nobody has a bet that they can pay. Bet first.")
                    .with("why", "nobody-ready");
        }
    }

    static void requireRound(State state, String deed) {
        if (!state.phase().isInRound()) {
            throw new BlackjackException(ILLEGAL_ACTION, "Cannot " + deed + ": no round is being played.")
                    .with("why", "no-round");
        }
    }

    static BlackjackException stale(String move) {
        return Refusal.of(STALE_TURN, "Cannot {move}: that turn has passed. Look again.", move);
    }

    private static BlackjackException illegal(Scene scene, Seat seat, Action action, String why) {
        return Refusal.of(
                        ILLEGAL_ACTION,
                        "Cannot {action}: " + why + ". Choose {actions or}.",
                        action,
                        actions(scene, seat))
                .with("player", seat.player());
    }
}
