package io.blackjack.table;

import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Draft.OutOfCards;
import io.blackjack.table.Event.Cause;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.seats.Insurance;
import java.util.List;
import java.util.Optional;

/**
 * Runs a round from one decision to the next: the deal, insurance, the peek, the players' hands and the dealer's. What
 * it is asked to do has been allowed by the {@link Referee}.
 */
final class Round {
    private static final int NOBODY = -1;

    private final Draft draft;
    private final Rules rules;

    /** The index of the seat whose time for insuring has run out, which declines on all its spots. */
    private int decliningSeat = NOBODY;

    /** The index of the seat whose time for playing has run out, which stands on each hand as soon as it may. */
    private int standingSeat = NOBODY;

    Round(Draft draft) {
        this.draft = draft;
        this.rules = draft.rules();
    }

    void deal() {
        draft.beginRound();
        Betting.stakeBets(draft);
        try {
            dealOneCardToEachSpot();
            dealToDealer(1);
            dealOneCardToEachSpot();
            if (rules.hasHoleCard()) {
                dealToDealer(2);
            }
        } catch (OutOfCards e) {
            throw new IllegalStateException("The referee allows no deal that needs more cards than the shoe has", e);
        }
        if (Dealer.offersInsurance(rules, draft.dealer().hand().cards())) {
            draft.setSeats(Lists.map(draft.seats(), Round::offeredInsurance));
        }
    }

    void play(PendingDecision pending, Action action) {
        try {
            act(pending, action, Optional.empty());
        } catch (OutOfCards e) {
            Settlement.callOff(draft);
        }
    }

    /** Decides for an idle player. One who has only missed the offer of insurance still gets to play their hand. */
    void timeOut(Position turn) {
        if (draft.phase() == Phase.INSURANCE) {
            decliningSeat = turn.seat();
        } else {
            standingSeat = turn.seat();
        }
    }

    /**
     * Does everything that needs no decision, up to the next one or to the end of the round.
     *
     * @return that decision, or null if no round is left in play
     */
    @Nullable
    PendingDecision advance() {
        try {
            PendingDecision pending = draft.phase() == Phase.INSURANCE ? advanceThroughInsurance() : null;
            return draft.phase() == Phase.PLAYING ? advanceThroughPlay() : pending;
        } catch (OutOfCards e) {
            Settlement.callOff(draft);
            return null;
        }
    }

    /** Deals the dealer's first or second card. */
    private void dealToDealer(int ordinal) throws OutOfCards {
        if (ordinal <= rules.upCards()) {
            draft.dealFaceUp();
        } else {
            draft.dealFaceDown();
        }
    }

    private void dealOneCardToEachSpot() throws OutOfCards {
        List<Seat> seats = draft.seats();
        for (int seat = 0; seat < seats.size(); seat++) {
            for (int spot = 0; spot < seats.get(seat).spots().size(); spot++) {
                draft.dealTo(new Position(seat, spot, 0));
            }
        }
    }

    private static Seat offeredInsurance(Seat seat) {
        return seat.withSpots(Lists.map(seat.spots(), spot -> spot.withInsurance(Insurance.OFFERED)));
    }

    /** Passes over the spots that cannot insure, up to one that is to be asked. If none is left, the dealer peeks. */
    private @Nullable PendingDecision advanceThroughInsurance() throws OutOfCards {
        for (Position turn = draft.turn(); turn != null; turn = draft.turn()) {
            Seat seat = draft.seat(turn.seat());
            Spot spot = draft.spot(turn);
            if (!Payouts.canInsure(rules, spot.bet(), seat.funds())) {
                draft.setSpot(turn, spot.withInsurance(Insurance.NONE));
            } else if (seat.leaving() || turn.seat() == decliningSeat) {
                actFor(decisionAt(turn), Action.DECLINE);
            } else {
                return decisionAt(turn);
            }
        }
        peek();
        return null;
    }

    private void peek() {
        draft.setDealer(draft.dealer().withPhase(Phase.PLAYING));
        boolean peeks = Dealer.peeks(rules, draft.dealer().hand().cards());
        if (peeks ? draft.dealerHasBlackjack() : draft.dealer().showsBlackjack()) {
            draft.turnHoleCards();
            Settlement.settle(draft);
        } else if (peeks) {
            draft.record(Kind.PEEKED);
        }
    }

    /**
     * Gives split hands their second card and ends those with no choice, up to one that is to be asked. If none is
     * left, the dealer plays.
     */
    private @Nullable PendingDecision advanceThroughPlay() throws OutOfCards {
        for (Position turn = draft.turn(); turn != null; turn = draft.turn()) {
            Spot spot = draft.spot(turn);
            if (spot.hand(turn.hand()).size() == 1) {
                draft.dealTo(turn);
                continue;
            }
            PendingDecision pending = decisionAt(turn);
            if (pending.actions().isEmpty()) {
                draft.setSpot(turn, spot.withHandEnded(turn.hand()));
            } else if (draft.seat(turn.seat()).leaving() || turn.seat() == standingSeat) {
                actFor(pending, pending.actions().contains(Action.STAND) ? Action.STAND : Action.HIT);
            } else {
                return pending;
            }
        }
        playDealer();
        return null;
    }

    private void actFor(PendingDecision pending, Action action) throws OutOfCards {
        Cause cause = draft.seat(pending.position().seat()).leaving() ? Cause.LEAVING : Cause.TIMEOUT;
        act(pending, action, Optional.of(cause));
    }

    private void act(PendingDecision pending, Action action, Optional<Cause> forcedBy) throws OutOfCards {
        Position turn = pending.position();
        HandOptions options = pending.options();
        Hand hand = options.hand();
        TakenDecision decision = new TakenDecision(
                draft.seat(turn.seat()).indexOfHand(turn.spot(), turn.hand()),
                options.hands(),
                hand.cards(),
                hand.isDoubled(),
                hand.freeSplit(),
                hand.freeDouble(),
                pending.actions(),
                action,
                options.bet(),
                forcedBy,
                draft.unseen());
        Chips cost = options.cost(action);
        draft.drawCreditFor(turn.seat(), cost);
        draft.setSpot(turn, draft.spot(turn).after(rules, turn.hand(), decision));
        draft.recordAction(turn, decision, cost.negated());
        if (action == Action.HIT || action == Action.DOUBLE) {
            draft.dealTo(turn);
        }
    }

    /** The dealer always completes two cards, and draws more only if some hand's result depends on them. */
    private void playDealer() throws OutOfCards {
        draft.turnHoleCards();
        boolean contested = anyHandDependsOnTheDealer();
        while (draft.dealer().hand().size() < 2
                || (contested && Dealer.draws(rules, draft.dealer().hand()))) {
            draft.dealFaceUp();
        }
        Settlement.settle(draft);
    }

    private boolean anyHandDependsOnTheDealer() {
        for (Seat seat : draft.seats()) {
            for (Spot spot : seat.spots()) {
                for (StakedHand staked : spot.hands()) {
                    if (Dealer.mustPlayAgainst(rules, staked.hand())) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private PendingDecision decisionAt(Position turn) {
        return PendingDecision.at(turn, draft.dealer(), draft.seats());
    }
}
