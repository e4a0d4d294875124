package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.internal.Dealer;
import io.blackjack.internal.Hand;
import io.blackjack.internal.Hand.Status;
import io.blackjack.internal.Payouts;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.Seat.Insurance;
import java.util.List;

/** Runs a round from one decision to the next. What it is asked to do has been allowed by the {@link Referee}. */
final class Round {
    private final Draft table;
    private final Rules rules;
    private final List<Seat> seats;

    /** Unwinds from wherever a card was needed and none was left. */
    private static final class OutOfCards extends Exception {
        private static final long serialVersionUID = 1L;
    }

    Round(Draft table) {
        this.table = table;
        this.rules = table.rules;
        this.seats = table.seats;
    }

    static boolean isReady(Rules rules, Seat seat) {
        return !rules.hasBets() || (seat.nextBet().isPositive() && !seat.chips().isLessThan(seat.nextBet()));
    }

    void deal() {
        boolean shuffleDue = table.shoe().isShuffleDue(rules);
        if (shuffleDue) {
            table.replaceShoe(table.shoe().shuffled(rules));
        }
        if (shuffleDue || table.round == 0) {
            table.events.add(Event.of(Kind.SHUFFLED));
        }
        table.round++;
        table.voided = false;
        table.dealer = Hand.EMPTY;
        takeBets();
        try {
            dealOneEach();
            drawForDealer();
            dealOneEach();
            if (rules.hasHoleCard()) {
                table.dealer = table.dealer.plus(rules, draw());
                table.events.add(Event.of(Kind.HOLE_CARD_DEALT));
            }
        } catch (OutOfCards e) {
            throw new IllegalStateException("One deck is enough for the deal to seven seats", e);
        }
        if (Dealer.offersInsurance(rules, table.dealer.first())) {
            seats.replaceAll(seat -> seat.hasHands() ? seat.with(Insurance.OFFERED) : seat);
        }
        table.phase = Phase.INSURANCE;
        advance();
    }

    void play(int seat, Action action) {
        try {
            act(seat, action);
        } catch (OutOfCards e) {
            Settlement.callOff(table);
        }
        advance();
    }

    /** Does everything that needs no decision, up to the next one or the end of the round. */
    void advance() {
        try {
            if (table.phase == Phase.INSURANCE && !awaitsInsurance()) {
                peek();
            }
            if (table.phase == Phase.PLAYING && !awaitsPlay()) {
                playDealer();
            }
        } catch (OutOfCards e) {
            Settlement.callOff(table);
        }
    }

    private void takeBets() {
        for (int index = 0; index < seats.size(); index++) {
            Seat seat = seats.get(index);
            boolean ready = isReady(rules, seat);
            seats.set(index, ready ? seat.dealtIn() : Seat.of(seat.player(), seat.chips()));
            if (seat.nextBet().isPositive()) {
                table.record(
                        index,
                        ready
                                ? Event.of(
                                        Kind.BET_STAKED,
                                        seat.player(),
                                        seat.nextBet().negated())
                                : Event.of(Kind.BET_WITHDRAWN, seat.player(), Chips.ZERO));
            }
        }
    }

    private void dealOneEach() throws OutOfCards {
        for (int index = 0; index < seats.size(); index++) {
            if (seats.get(index).hasHands()) {
                drawFor(index, 0);
            }
        }
    }

    private boolean awaitsInsurance() throws OutOfCards {
        for (int index = turn(); index >= 0; index = turn()) {
            Seat seat = seats.get(index);
            Chips cost = Payouts.cost(rules, Action.INSURE, seat.bet());
            if (cost.isZero() || seat.chips().isLessThan(cost)) {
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
        table.phase = Phase.PLAYING;
        if (table.dealer.isBlackjack(rules)) {
            Settlement.turnHoleCard(table);
            Settlement.settle(table);
        } else if (Dealer.peeks(rules, table.dealer.first())) {
            table.events.add(Event.of(Kind.PEEKED));
        }
    }

    private boolean awaitsPlay() throws OutOfCards {
        for (int index = turn(); index >= 0; index = turn()) {
            Seat seat = seats.get(index);
            int hand = seat.openHand();
            if (seat.hands().get(hand).size() == 1) {
                drawFor(index, hand);
            } else if (seat.spot(rules, hand, table.dealer.first()).isOver()) {
                mark(index, hand, Status.ENDED);
            } else if (seat.leaving()) {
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
        Chips cost = Payouts.cost(rules, action, seat.bet());
        table.record(index, Event.action(seat.player(), hand, action, cost.negated()));
        switch (action) {
            case HIT -> drawFor(index, hand);
            case STAND -> mark(index, hand, Status.ENDED);
            case DOUBLE -> {
                mark(index, hand, Status.DOUBLED);
                drawFor(index, hand);
            }
            case SPLIT -> seats.set(index, seats.get(index).split(rules, hand));
            case SURRENDER -> mark(index, hand, Status.SURRENDERED);
            case INSURE -> seats.set(index, seats.get(index).with(Insurance.TAKEN));
            case DECLINE -> seats.set(index, seat.with(Insurance.NONE));
        }
    }

    private void playDealer() throws OutOfCards {
        Settlement.turnHoleCard(table);
        boolean contested = false;
        for (Seat seat : seats) {
            for (Hand hand : seat.hands()) {
                contested |= Dealer.mustPlayAgainst(rules, hand);
            }
        }
        while (table.dealer.size() < 2 || (contested && Dealer.draws(rules, table.dealer))) {
            drawForDealer();
        }
        Settlement.settle(table);
    }

    private int turn() {
        return State.turn(table.phase, seats);
    }

    private void mark(int index, int hand, Status status) {
        Seat seat = seats.get(index);
        seats.set(index, seat.withHand(hand, seat.hands().get(hand).with(status)));
    }

    private void drawFor(int index, int hand) throws OutOfCards {
        Card card = draw();
        Seat seat = seats.get(index);
        seats.set(index, seat.withHand(hand, seat.hands().get(hand).plus(rules, card)));
        table.record(index, Event.card(seat.player(), hand, card));
    }

    private void drawForDealer() throws OutOfCards {
        Card card = draw();
        table.dealer = table.dealer.plus(rules, card);
        table.events.add(Event.dealerCard(Kind.CARD_DEALT, card));
    }

    private Card draw() throws OutOfCards {
        if (!table.hasCards()) {
            Shoe refilled = table.shoe().refilledAround(rules, table.toState().cardsOnTable());
            if (refilled.remaining() == 0) {
                throw new OutOfCards();
            }
            table.replaceShoe(refilled);
            table.events.add(Event.of(Kind.SHUFFLED));
        }
        return table.nextCard();
    }
}
