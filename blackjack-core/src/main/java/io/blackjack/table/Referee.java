package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.NOT_YOUR_TURN;
import static io.blackjack.BlackjackException.Code.STALE_TURN;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.engine.ActionSets;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.HandOptions.Obstacle;
import io.blackjack.rules.Action;
import io.blackjack.table.seats.SeatRefusals;
import java.util.Optional;

/**
 * Decides whether a move fits the phase and the turn, and says why if it does not. Moves that are allowed at any time
 * have only their names and amounts to be checked, which {@link Seating} and {@link Betting} do.
 */
final class Referee {
    private Referee() {}

    static void allow(TableState state, Move move) {
        if (move.turnToken().isPresent() && !move.turnToken().get().equals(TurnTokens.of(state))) {
            throw stale(move.action());
        }
        VisibleState visible = state.visible();
        switch (move.kind()) {
            case DEAL -> allowDeal(visible);
            case PLAY -> allowPlay(visible, move.player(), move.action().get());
            case TIMEOUT -> requireRound(visible, "refusal.timeout-without-round");
            case VOID_ROUND -> requireRound(visible, "refusal.void-without-round");
            case JOIN, LEAVE, ADD_CHIPS, REMOVE_CHIPS, CREDIT, BET, SIDE_BET, REBET, AWAY, BACK -> {}
        }
    }

    static void requireNoRound(VisibleState state) {
        if (state.phase().isInRound()) {
            throw illegal("refusal.deal-in-round", playerToAct(state), legalActions(state), Detail.why("in-round"));
        }
    }

    private static void allowDeal(VisibleState state) {
        requireNoRound(state);
        if (state.seats().isEmpty()) {
            throw illegal("refusal.deal-at-empty-table", Detail.why("empty-table"));
        }
        if (!state.anySeatIsReady()) {
            throw state.seats().stream().allMatch(Seat::isAway)
                    ? SeatRefusals.nobodyToAsk(true)
                    : illegal("refusal.deal-without-bets", Detail.why("nobody-ready"));
        }
        if (!state.shoeCoversTheDeal()) {
            throw illegal("refusal.deal-with-too-many-spots", Detail.why("too-many-spots"));
        }
    }

    private static void allowPlay(VisibleState state, Optional<String> player, Action action) {
        if (player.isPresent()) {
            int seat = Seating.indexOf(state.seats(), player.get());
            if (state.phase().isInRound() && seat != state.turn().seat()) {
                throw new BlackjackException(
                        NOT_YOUR_TURN,
                        "refusal.not-your-turn",
                        Detail.of("action", Detail.Kind.ACTION, action),
                        playerToAct(state));
            }
        }
        switch (state.phase()) {
            case BETTING, FINISHED -> {
                String key =
                        state.rules().hasBets() ? "refusal.action.no-round" : "refusal.action.no-round-without-bets";
                throw illegal(key, Detail.of("action", Detail.Kind.ACTION, action), Detail.why("no-round"));
            }
            case INSURANCE -> {
                if (!ActionSets.INSURANCE.contains(action)) {
                    throw illegalAction(state, action, "insurance-first");
                }
            }
            case PLAYING -> {
                if (!state.pending().actions().contains(action)) {
                    throw refusalOnHand(state, action);
                }
            }
        }
    }

    private static BlackjackException refusalOnHand(VisibleState state, Action action) {
        HandOptions options = state.pending().options();
        Obstacle obstacle = options.obstacle(action);
        if (obstacle == Obstacle.TOO_FEW_CHIPS) {
            return new BlackjackException(
                    NOT_ENOUGH_CHIPS,
                    "refusal.action.too-few-chips",
                    Detail.of("action", Detail.Kind.ACTION, action),
                    playerToAct(state),
                    Detail.of("has", options.chips()),
                    Detail.of("needs", options.bet()),
                    legalActions(state),
                    Detail.why("action"));
        }
        return illegalAction(state, action, obstacle.toString());
    }

    private static void requireRound(VisibleState state, String keyOfRefusal) {
        if (!state.phase().isInRound()) {
            throw illegal(keyOfRefusal, Detail.why("no-round"));
        }
    }

    private static Detail playerToAct(VisibleState state) {
        return Detail.player(state.seatAt(state.turn()).player());
    }

    private static Detail legalActions(VisibleState state) {
        return Detail.oneOf("actions", Detail.Kind.ACTION, state.pending().actions());
    }

    private static BlackjackException stale(Optional<Action> action) {
        return action.isPresent()
                ? new BlackjackException(
                        STALE_TURN, "refusal.stale-action", Detail.of("move", Detail.Kind.ACTION, action.get()))
                : new BlackjackException(STALE_TURN, "refusal.stale-move", Detail.of("move", "do that"));
    }

    private static BlackjackException illegalAction(VisibleState state, Action action, String why) {
        return illegal(
                "refusal.action." + why,
                Detail.of("action", Detail.Kind.ACTION, action),
                legalActions(state),
                playerToAct(state),
                Detail.why(why));
    }

    private static BlackjackException illegal(String key, Detail... details) {
        return new BlackjackException(ILLEGAL_ACTION, key, (Object[]) details);
    }
}
