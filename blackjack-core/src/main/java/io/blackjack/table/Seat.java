package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.internal.Frozen;
import io.blackjack.internal.Hand;
import io.blackjack.internal.Payouts;
import io.blackjack.internal.Spot;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * A player and their part in the round. Every stake follows from the one bet, so none can be out of step with it.
 *
 * @param chips what is not staked
 * @param bet the first bet of the round in view; 0 for a seat that sat out
 */
record Seat(
        String player, Chips chips, Chips nextBet, Chips bet, Insurance insurance, List<Hand> hands, boolean leaving) {

    /** Saves hold these by name. */
    enum Insurance {
        NONE,
        OFFERED,
        TAKEN
    }

    static Seat of(String player, Chips chips) {
        return new Seat(player, chips, Chips.ZERO, Chips.ZERO, Insurance.NONE, List.of(), false);
    }

    Seat plus(Chips change) {
        return new Seat(player, chips.plus(change), nextBet, bet, insurance, hands, leaving);
    }

    Seat withNextBet(Chips amount) {
        return new Seat(player, chips, amount, bet, insurance, hands, leaving);
    }

    Seat with(Insurance answer) {
        return new Seat(player, chips, nextBet, bet, answer, hands, leaving);
    }

    Seat withHand(int index, Hand hand) {
        return withHands(Frozen.with(hands, index, hand));
    }

    Seat split(Rules rules, int index) {
        List<Card> pair = hands.get(index).cards();
        List<Hand> more = new ArrayList<>(hands);
        more.set(index, Hand.of(rules, pair.subList(0, 1), true));
        more.add(index + 1, Hand.of(rules, pair.subList(1, 2), true));
        return withHands(Frozen.copyOf(more));
    }

    Seat asLeaving() {
        return new Seat(player, chips, Chips.ZERO, bet, insurance, hands, true);
    }

    /** Ready for a deal, with the next bet as this round's but not yet paid. */
    Seat dealtIn() {
        return new Seat(player, chips, Chips.ZERO, nextBet, Insurance.NONE, Frozen.of(Hand.EMPTY), false);
    }

    boolean hasHands() {
        return !hands.isEmpty();
    }

    /** The first hand that is still to be played, or -1. */
    int openHand() {
        for (int index = 0; index < hands.size(); index++) {
            if (hands.get(index).isOpen()) {
                return index;
            }
        }
        return -1;
    }

    Spot spot(Rules rules, int index, Card upCard) {
        return new Spot(rules, hands.get(index), upCard, hands.size(), bet, chips);
    }

    Chips stakeOn(Hand hand) {
        return hand.bets() == 1 ? bet : bet.times(hand.bets());
    }

    Chips insuranceStake(Rules rules) {
        return insurance == Insurance.TAKEN ? Payouts.cost(rules, Action.INSURE, bet) : Chips.ZERO;
    }

    private Seat withHands(List<Hand> changed) {
        return new Seat(player, chips, nextBet, bet, insurance, changed, leaving);
    }
}
