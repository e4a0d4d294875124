package io.blackjack.simulation;

import io.blackjack.rules.Payout;

/**
 * How a round came out for one seat, exactly. A run needs only to count how often each of these came.
 *
 * @param perBet the profit per unit of initial bet
 * @param blackjack whether the seat had one
 */
record Net(Payout perBet, boolean blackjack) implements Comparable<Net> {
    static final Net NOTHING = new Net(Payout.DRAW, false);

    Net plus(Net other) {
        return new Net(perBet.plus(other.perBet), blackjack || other.blackjack);
    }

    @Override
    public int compareTo(Net other) {
        int order = perBet.compareTo(other.perBet);
        return order != 0 ? order : Boolean.compare(blackjack, other.blackjack);
    }
}
