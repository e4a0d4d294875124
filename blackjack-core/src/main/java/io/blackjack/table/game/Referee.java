package io.blackjack.table.game;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.NOT_YOUR_TURN;
import static io.blackjack.BlackjackException.Code.STALE_TURN;
import static io.blackjack.internal.Refusal.seated;

import io.blackjack.BlackjackException;
import io.blackjack.engine.ActionSets;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.HandOptions.Obstacle;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Action;
import java.util.Optional;

/**
 * Decides whether a move fits the phase and the turn, and says why if it does not. Moves that are allowed at any time
 * have only their names and amounts to be checked, which {@link Seating} and {@link Betting} do.
 */
public final class Referee {
    private Referee() {}

    /** Refuses an action that was meant for a decision with another id than the pending one. */
    public static void requireTurnId(VisibleState state, long turnId, Action action) {
        if (!state.phase().isInRound() || turnId != state.turnId()) {
            throw stale(action.toString());
        }
    }

    static void allow(TableState state, Command move) {
        if (move.turnToken().isPresent() && !move.turnToken().equals(state.turnToken())) {
            throw stale(move.action().map(Action::toString).orElse("do that"));
        }
        VisibleState visible = state.visible();
        switch (move.kind()) {
            case DEAL -> allowDeal(visible);
            case PLAY -> allowPlay(visible, move.player(), move.action().get());
            case TIMEOUT -> requireRound(visible, "time anybody out");
            case VOID_ROUND -> requireRound(visible, "void the round");
            case JOIN, LEAVE, ADD_CHIPS, REMOVE_CHIPS, BET, SIDE_BET, REBET -> {}
        }
    }

    private static void allowDeal(VisibleState state) {
        if (state.phase().isInRound()) {
            throw Refusal.of(
                            ILLEGAL_ACTION,
                            "Cannot deal: the round is not over. {player} must {actions or}.",
                            seated(playerToAct(state)),
                            state.actionsAt(state.turn()))
                    .with("why", "in-round");
        }
        if (state.seats().isEmpty()) {
            throw new BlackjackException(ILLEGAL_ACTION, "Cannot deal: nobody is at the table. Join first.")
                    .with("why", "empty-table");
        }
        if (!state.anySeatIsReady()) {
            throw new BlackjackException(ILLEGAL_ACTION, "Cannot deal: nobody has a bet that they can pay. Bet first.")
                    .with("why", "nobody-ready");
        }
    }

    private static void allowPlay(VisibleState state, Optional<String> player, Action action) {
        if (player.isPresent()) {
            int seat = Seating.indexOf(state.seats(), player.get());
            if (state.phase().isInRound() && seat != state.turn().seat()) {
                throw Refusal.of(
                        NOT_YOUR_TURN, "Cannot {action}: it is {player}'s turn.", action, seated(playerToAct(state)));
            }
        }
        switch (state.phase()) {
            case BETTING, FINISHED -> {
                String next = state.rules().hasBets() ? "Bet, then deal." : "Deal first.";
                throw Refusal.of(ILLEGAL_ACTION, "Cannot {action}: no hand is being played. " + next, action)
                        .with("why", "no-round");
            }
            case INSURANCE -> {
                if (!ActionSets.INSURANCE.contains(action)) {
                    throw illegal(state, action, "insurance comes first").with("why", "insurance-first");
                }
            }
            case PLAYING -> allowOnHand(state, action);
        }
    }

    private static void allowOnHand(VisibleState state, Action action) {
        HandOptions options = state.optionsAt(state.turn());
        Obstacle obstacle = options.obstacle(action);
        if (obstacle == Obstacle.TOO_FEW_CHIPS) {
            throw Refusal.of(
                    NOT_ENOUGH_CHIPS,
                    "Cannot {action}: {player} has {has} chips and needs {needs}. Choose {actions or}.",
                    action,
                    seated(playerToAct(state)),
                    options.chips(),
                    options.bet(),
                    options.actions());
        }
        if (obstacle != Obstacle.NONE) {
            throw illegal(state, action, obstacle.words()).with("why", obstacle);
        }
    }

    private static void requireRound(VisibleState state, String attempt) {
        if (!state.phase().isInRound()) {
            throw new BlackjackException(ILLEGAL_ACTION, "Cannot " + attempt + ": no round is being played.")
                    .with("why", "no-round");
        }
    }

    private static String playerToAct(VisibleState state) {
        return state.seatAt(state.turn()).player();
    }

    private static BlackjackException stale(String attempt) {
        return Refusal.of(STALE_TURN, "Cannot {move}: that turn has passed. Look again.", attempt);
    }

    private static BlackjackException illegal(VisibleState state, Action action, String cause) {
        return Refusal.of(
                        ILLEGAL_ACTION,
                        "Cannot {action}: " + cause + ". Choose {actions or}.",
                        action,
                        state.actionsAt(state.turn()))
                .with("player", playerToAct(state));
    }
}
