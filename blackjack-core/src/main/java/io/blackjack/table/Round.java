package io.blackjack.table;

import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.Thawed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.table.Draft.OutOfCards;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.Seat.Insurance;
import java.util.function.UnaryOperator;

/** Runs a round from one decision to the next. What it is asked to do has been allowed by the {@link Referee}. */
final class Round {
    private static final int NOBODY = -1;

    private final Draft table;
    private final Rules rules;
    private final Thawed<Seat> seats;

    /** The seat whose time has run out. */
    private int idle = NOBODY;

    Round(Draft table) {
        this.table = table;
        this.rules = table.rules;
        this.seats = table.seats;
    }

    void deal() {
        table.scene = Scene.empty(rules, Phase.INSURANCE);
        if (table.shuffleIfDue() || table.round == 0) {
            table.record(Kind.SHUFFLED);
        }
        table.round++;
        Betting.takeBets(table);
        try {
            dealOneEach();
            table.dealToDealer();
            dealOneEach();
            if (rules.hasHoleCard()) {
                table.dealHoleCard();
            }
        } catch (OutOfCards e) {
            throw new IllegalStateException("The smallest shoe is enough for the deal to seven seats", e);
        }
        if (Dealer.offersInsurance(rules, table.scene.dealer().first())) {
            seats.replaceAll(seat -> seat.hasHands() ? seat.with(Insurance.OFFERED) : seat);
        }
        advance();
    }

    void play(Action action) {
        try {
            act(turn(), action);
        } catch (OutOfCards e) {
            Settlement.callOff(table);
        }
        advance();
    }

    /** One who only missed the offer of insurance still gets to play their hand. */
    void timeOut() {
        if (table.phase() == Phase.INSURANCE) {
            play(Action.DECLINE);
        } else {
            idle = turn();
            advance();
        }
    }

    /** Does everything that needs no decision, up to the next one or the end of the round. */
    void advance() {
        try {
            if (table.phase() == Phase.INSURANCE && !awaitsInsurance()) {
                peek();
            }
            if (table.phase() == Phase.PLAYING && !awaitsPlay()) {
                playDealer();
            }
        } catch (OutOfCards e) {
            Settlement.callOff(table);
        }
    }

    private void dealOneEach() throws OutOfCards {
        for (int index = 0; index < seats.size(); index++) {
            if (seats.get(index).hasHands()) {
                table.dealTo(index, 0);
            }
        }
    }

    private boolean awaitsInsurance() throws OutOfCards {
        for (int index = turn(); index >= 0; index = turn()) {
            Seat seat = seats.get(index);
            if (!Payouts.canInsure(rules, seat.bet(), seat.chips())) {
                seats.set(index, seat.with(Insurance.NONE));
            } else if (seat.leaving()) {
                act(index, Action.DECLINE);
            } else {
                return true;
            }
        }
        return false;
    }

    private void peek() {
        table.scene = table.scene.in(Phase.PLAYING);
        if (Dealer.peeks(rules, table.scene.dealer().first())) {
            if (table.holeCardMakesBlackjack()) {
                table.turnHoleCard();
                Settlement.settle(table);
            } else {
                table.record(Kind.PEEKED);
            }
        }
    }

    private boolean awaitsPlay() throws OutOfCards {
        for (int index = turn(); index >= 0; index = turn()) {
            Seat seat = seats.get(index);
            int hand = seat.openHand();
            if (seat.hands().get(hand).size() == 1) {
                table.dealTo(index, hand);
            } else if (table.scene.spot(seat, hand).isOver()) {
                mark(index, hand, Hand::ended);
            } else if (seat.leaving() || index == idle) {
                act(index, Action.STAND);
            } else {
                return true;
            }
        }
        return false;
    }

    private void act(int index, Action action) throws OutOfCards {
        Seat seat = seats.get(index);
        int hand = seat.openHand();
        switch (action) {
            case HIT -> {}
            case STAND -> mark(index, hand, Hand::ended);
            case DOUBLE -> mark(index, hand, open -> open.doubled(rules));
            case SPLIT -> seats.set(index, seat.split(rules, hand));
            case SURRENDER -> mark(index, hand, Hand::surrendered);
            case INSURE -> seats.set(index, seat.with(Insurance.TAKEN));
            case DECLINE -> seats.set(index, seat.with(Insurance.NONE));
        }
        table.record(
                Kind.ACTION_TAKEN,
                index,
                hand,
                action,
                Payouts.cost(rules, action, seat.bet()).negated());
        if (action == Action.HIT || action == Action.DOUBLE) {
            table.dealTo(index, hand);
        }
    }

    private void playDealer() throws OutOfCards {
        table.turnHoleCard();
        boolean contested = false;
        for (Seat seat : seats) {
            for (Hand hand : seat.hands()) {
                contested |= Dealer.mustPlayAgainst(rules, hand);
            }
        }
        while (table.scene.dealer().size() < 2 || (contested && Dealer.draws(rules, table.scene.dealer()))) {
            table.dealToDealer();
        }
        Settlement.settle(table);
    }

    private int turn() {
        return State.turn(table.phase(), seats);
    }

    private void mark(int index, int hand, UnaryOperator<Hand> change) {
        Seat seat = seats.get(index);
        seats.set(index, seat.withHand(hand, change.apply(seat.hands().get(hand))));
    }
}
