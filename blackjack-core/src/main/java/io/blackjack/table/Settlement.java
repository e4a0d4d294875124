package io.blackjack.table;

import io.blackjack.rules.Chips;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.Seat.Insurance;

/** Ends a round: pays every seat, and lets go of those who are leaving. */
final class Settlement {
    private Settlement() {}

    static void callOff(Draft table) {
        table.scene = table.scene.calledOff();
        table.record(Kind.ROUND_VOIDED);
        table.turnHoleCard();
        settle(table);
    }

    static void settle(Draft table) {
        table.scene = table.scene.in(Phase.FINISHED);
        for (int index = 0; index < table.seats.size(); index++) {
            table.seats.set(index, closed(table.seats.get(index)).settled(table.scene));
        }
        for (int index = 0; index < table.seats.size(); index++) {
            pay(table, index);
        }
        table.settled = table.seats.frozen();
        for (Seat seat : table.settled) {
            if (seat.leaving()) {
                Seating.unseat(table, Seating.seatOf(table.seats, seat.player()));
            }
        }
    }

    /** A dealer's blackjack or a void round can leave questions unasked. */
    private static Seat closed(Seat seat) {
        Seat closed = seat.insurance() == Insurance.OFFERED ? seat.with(Insurance.NONE) : seat;
        for (int hand = closed.openHand(); hand >= 0; hand = closed.openHand()) {
            closed = closed.withHand(hand, closed.hands().get(hand).ended());
        }
        return closed;
    }

    private static void pay(Draft table, int index) {
        Seat seat = table.seats.get(index);
        Scene scene = table.scene;
        if (seat.insurance() == Insurance.TAKEN) {
            table.record(
                    Kind.INSURANCE_SETTLED,
                    index,
                    seat.insuranceStake(table.rules).plus(scene.insuranceNet(seat)));
        }
        for (SideStake side : seat.takings().sides()) {
            table.record(
                    Kind.SIDE_BET_SETTLED,
                    index,
                    Event.NO_HAND,
                    side,
                    side.stake().plus(side.net().get()));
        }
        for (int hand = 0; hand < seat.hands().size(); hand++) {
            Chips returned = seat.stakeOn(seat.hands().get(hand)).plus(seat.net(table.rules, hand));
            table.record(
                    Kind.HAND_SETTLED,
                    index,
                    hand,
                    seat.takings().hands().get(hand).reason(),
                    returned);
        }
    }
}
