package io.blackjack.table.game;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Seed;
import java.util.Objects;

/** The one path that every move takes: it is allowed, it is carried out on a draft, and the draft is recorded. */
public final class Game {
    private Game() {}

    /**
     * Carries out a move, and then everything that needs no decision.
     *
     * @throws BlackjackException if the move is refused, in which case the draft is dropped
     */
    public static Change apply(TableState before, Command move) {
        Referee.allow(before, move);
        Draft draft = new Draft(before);
        Round round = new Round(draft);
        carryOut(move, before.visible(), draft, round);
        round.advance();
        return draft.toChange(turnIdAfter(move, before.visible(), draft));
    }

    /** Replaces the shoe between rounds. It is no move, since moves are logged and a seed is secret. */
    public static Change withNewShoe(TableState before, Seed seed) {
        if (before.phase().isInRound()) {
            throw new BlackjackException(ILLEGAL_ACTION, "Cannot change the shoe: the round is not over.")
                    .with("why", "in-round");
        }
        Shoe shoe = before.shoe();
        if (shoe.seed().equals(seed) && before.visible().round() > 0 && shoe.number() != Shoe.BEFORE_THE_FIRST) {
            throw new BlackjackException(
                            INVALID,
                            "The table has been dealing from that seed, and would deal the same cards again."
                                    + " Give a new one.")
                    .with("why", "seed-in-use");
        }
        Draft draft = new Draft(before);
        draft.changeSeed(seed);
        return draft.toChange(VisibleState.NO_TURN);
    }

    /** Returns whether the table has nothing left to do by itself, which is so after every move. */
    public static boolean isAtRest(TableState state) {
        Draft draft = new Draft(state);
        new Round(draft).advance();
        return draft.phase() == state.phase() && draft.seats().equals(state.seats());
    }

    private static void carryOut(Command move, VisibleState before, Draft draft, Round round) {
        switch (move.kind()) {
            case JOIN -> Seating.join(draft, move.player().get(), move.amount().get(), move.place());
            case LEAVE -> Seating.leave(draft, move.player().get());
            case ADD_CHIPS ->
                Seating.addChips(draft, move.player(), move.amount().get());
            case REMOVE_CHIPS ->
                Seating.removeChips(draft, move.player().get(), move.amount().get());
            case BET -> Betting.bet(draft, move.player(), move.amounts());
            case SIDE_BET ->
                Betting.sideBet(
                        draft,
                        move.player(),
                        move.sideBet().get(),
                        move.amount().get());
            case REBET -> Betting.rebet(draft, move.player());
            case AWAY -> Betting.goAway(draft, move.player().get());
            case BACK -> Betting.comeBack(draft, move.player().get());
            case DEAL -> round.deal();
            case PLAY -> round.play(before.pending(), move.action().get());
            case TIMEOUT -> round.timeOut(before.turn());
            case VOID_ROUND -> Settlement.callOff(draft);
        }
    }

    /**
     * A decision's id is the version at which it arose. Joining, betting and moving chips leave the pending decision
     * its id, unless they end it, as leaving does.
     */
    private static long turnIdAfter(Command move, VisibleState before, Draft draft) {
        if (!draft.phase().isInRound()) {
            return VisibleState.NO_TURN;
        }
        boolean besideThePlay = switch (move.kind()) {
            case JOIN, LEAVE, ADD_CHIPS, REMOVE_CHIPS, BET, SIDE_BET, REBET, AWAY, BACK -> true;
            case DEAL, PLAY, TIMEOUT, VOID_ROUND -> false;
        };
        return besideThePlay && awaitsTheSameHand(before, draft) ? before.turnId() : draft.version();
    }

    /** Seats are compared by their players, since a seat's index changes when somebody before it comes or goes. */
    private static boolean awaitsTheSameHand(VisibleState before, Draft draft) {
        if (draft.phase() != before.phase()) {
            return false;
        }
        Position then = before.turn();
        Position now = Objects.requireNonNull(draft.turn());
        return draft.seat(now.seat()).player().equals(before.seatAt(then).player())
                && now.spot() == then.spot()
                && now.hand() == then.hand();
    }
}
