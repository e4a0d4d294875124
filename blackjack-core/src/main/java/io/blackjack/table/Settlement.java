package io.blackjack.table;

import io.blackjack.internal.Hand;
import io.blackjack.internal.Payouts;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Reason;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.Seat.Insurance;

/** Ends a round: shows the hole card, pays every seat, and lets go of those who are leaving. */
final class Settlement {
    private Settlement() {}

    static void turnHoleCard(Draft table) {
        if (table.rules.hasHoleCard() && table.phase.isInRound()) {
            table.events.add(
                    Event.dealerCard(Kind.HOLE_CARD_TURNED, table.dealer.cards().get(1)));
        }
        table.phase = Phase.FINISHED;
    }

    static void callOff(Draft table) {
        table.voided = true;
        table.events.add(Event.of(Kind.ROUND_VOIDED));
        turnHoleCard(table);
        settle(table);
    }

    static void settle(Draft table) {
        table.seats.replaceAll(Settlement::closed);
        State finished = table.toState();
        for (int index = 0; index < table.seats.size(); index++) {
            pay(table, finished, index);
        }
        for (Seat seat : finished.seats()) {
            if (seat.leaving()) {
                Seating.unseat(table, Names.find(table.seats, seat.player()));
            }
        }
    }

    /** A dealer's blackjack or a void round can leave questions unasked. */
    private static Seat closed(Seat seat) {
        Seat closed = seat.insurance() == Insurance.OFFERED ? seat.with(Insurance.NONE) : seat;
        for (int hand = closed.openHand(); hand >= 0; hand = closed.openHand()) {
            closed = closed.withHand(hand, closed.hands().get(hand).with(Hand.Status.ENDED));
        }
        return closed;
    }

    private static void pay(Draft table, State finished, int index) {
        Seat seat = table.seats.get(index);
        if (seat.insurance() == Insurance.TAKEN) {
            Chips stake = seat.insuranceStake(table.rules);
            table.record(index, Event.insuranceSettled(seat.player(), stake, finished.insuranceNet(seat)));
        }
        for (int number = 0; number < seat.hands().size(); number++) {
            Hand hand = seat.hands().get(number);
            Reason reason = finished.reason(hand);
            Chips stake = seat.stakeOn(hand);
            Chips net = Payouts.net(table.rules, reason, stake);
            table.record(index, Event.handSettled(seat.player(), number, reason, stake, net));
        }
    }
}
