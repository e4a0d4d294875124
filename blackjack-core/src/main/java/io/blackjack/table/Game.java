package io.blackjack.table;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Nullable;
import java.util.List;

/** The one path that every move takes: it is allowed, it is carried out on a draft, and the draft is recorded. */
final class Game {
    private Game() {}

    /**
     * Carries out a move, and then everything that needs no decision.
     *
     * @throws BlackjackException if the move is refused, in which case the draft is dropped
     */
    static Change apply(TableState before, Move move) {
        Referee.allow(before, move);
        Draft draft = new Draft(before);
        Round round = new Round(draft);
        carryOut(move, before.visible(), draft, round);
        return switch (move.kind()) {
            case JOIN, LEAVE, ADD_CHIPS, REMOVE_CHIPS, CREDIT, BET, SIDE_BET, REBET, AWAY, BACK ->
                besideThePlay(before.visible(), draft, round);
            case DEAL, PLAY, TIMEOUT, VOID_ROUND ->
                logged(before.visible(), move, before.seats(), draft, round.advance());
        };
    }

    /** Deals a round for a replay: from the next card of the shoe, even if a shuffle is due. */
    static Change dealAgain(TableState before) {
        Draft draft = new Draft(before);
        Round round = new Round(draft);
        round.deal();
        return logged(before.visible(), Move.deal(), before.seats(), draft, round.advance());
    }

    /** Does what needs no decision any more, once seats have got other funds or are leaving. */
    static Change advance(TableState changed) {
        Draft draft = new Draft(changed);
        return besideThePlay(changed.visible(), draft, new Round(draft));
    }

    private static void carryOut(Move move, VisibleState before, Draft draft, Round round) {
        switch (move.kind()) {
            case JOIN -> Seating.join(draft, move.player().get(), move.amount().get(), move.place());
            case LEAVE -> Seating.leave(draft, move.player().get());
            case ADD_CHIPS ->
                Seating.addChips(draft, move.player(), move.amount().get());
            case REMOVE_CHIPS ->
                Seating.removeChips(draft, move.player().get(), move.amount().get());
            case CREDIT ->
                Seating.setCredit(draft, move.player().get(), move.amount().get());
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
            case DEAL -> {
                draft.prepareShoe();
                round.deal();
            }
            case PLAY -> round.play(before.pending(), move.action().get());
            case TIMEOUT -> round.timeOut(before.turn());
            case VOID_ROUND -> Settlement.callOff(draft);
        }
    }

    /** Joining, betting and moving chips leave the pending decision as it is, unless they end it, as leaving does. */
    private static Change besideThePlay(VisibleState before, Draft draft, Round round) {
        List<Seat> seats = draft.seats();
        PendingDecision pending = round.advance();
        return !before.phase().isInRound() || awaitsTheSameHand(before, draft, pending)
                ? draft.toChange(pending, before.turnId(), before.log())
                : logged(before, null, seats, draft, pending);
    }

    /** Ends a change that has moved the round on. A decision's id is the version at which it arose. */
    private static Change logged(
            VisibleState before,
            @Nullable Move move,
            List<Seat> seatsBefore,
            Draft draft,
            @Nullable PendingDecision pending) {
        RoundLog earlier = before.phase().isInRound() ? before.log() : null;
        return draft.toChange(
                pending,
                pending == null ? VisibleState.NO_TURN : draft.version(),
                new RoundLog(earlier, move, seatsBefore, draft.seats(), draft.events()));
    }

    /** A seat's index will not do for the comparison, since it changes when somebody before it comes or goes. */
    private static boolean awaitsTheSameHand(VisibleState before, Draft draft, @Nullable PendingDecision pending) {
        if (pending == null || draft.phase() != before.phase()) {
            return false;
        }
        Position then = before.turn();
        Position now = pending.position();
        return dealtInBefore(draft.seats(), now) == dealtInBefore(before.seats(), then)
                && now.spot() == then.spot()
                && now.hand() == then.hand();
    }

    /**
     * This tells seats apart though others come and go. Names would not, since a replay has none for those who left.
     */
    private static long dealtInBefore(List<Seat> seats, Position position) {
        return seats.subList(0, position.seat()).stream()
                .filter(Seat::isDealtIn)
                .count();
    }
}
