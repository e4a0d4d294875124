package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.internal.Hand;
import io.blackjack.internal.Payouts;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a table is, secrets included. Whose turn it is and how the hands came out follow from the rest, and are not
 * kept.
 *
 * @param turnId the version at which the pending decision arose; 0 between rounds
 * @param dealer the dealer's hand, with the hole card
 */
record State(
        Rules rules,
        long version,
        long round,
        Phase phase,
        long turnId,
        boolean voided,
        Shoe shoe,
        Hand dealer,
        List<Seat> seats) {

    static State opening(Rules rules, Shoe shoe) {
        return new State(rules, 0, 0, Phase.BETTING, 0, false, shoe, Hand.EMPTY, List.of());
    }

    State withTurnId(long id) {
        return new State(rules, version, round, phase, id, voided, shoe, dealer, seats);
    }

    /** The index of the seat that is to act, or -1. */
    int turn() {
        return turn(phase, seats);
    }

    static int turn(Phase phase, List<Seat> seats) {
        for (int index = 0; index < seats.size(); index++) {
            Seat seat = seats.get(index);
            if (phase == Phase.INSURANCE ? seat.insurance() == Seat.Insurance.OFFERED : seat.openHand() >= 0) {
                return index;
            }
        }
        return -1;
    }

    boolean awaitsSameDecisionAs(State before) {
        if (!phase.isInRound() || phase != before.phase) {
            return false;
        }
        Seat now = seats.get(turn());
        Seat then = before.seats.get(before.turn());
        return now.player().equals(then.player()) && now.openHand() == then.openHand();
    }

    Reason reason(Hand hand) {
        return voided ? Reason.VOID : Payouts.reason(rules, hand, dealer);
    }

    Chips insuranceNet(Seat seat) {
        return voided ? Chips.ZERO : Payouts.insuranceNet(rules, seat.insuranceStake(rules), dealer);
    }

    List<Card> cardsOnTable() {
        List<Card> cards = new ArrayList<>(dealer.cards());
        seats.forEach(seat -> seat.hands().forEach(hand -> cards.addAll(hand.cards())));
        return cards;
    }
}
