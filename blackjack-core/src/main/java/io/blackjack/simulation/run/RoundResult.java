package io.blackjack.simulation.run;

import io.blackjack.rules.Payout;

/**
 * The exact result of a round for the measured seat, or of a part of it such as one split hand. There are few different
 * results, so a run needs only to count how often each came.
 *
 * @param perBet the profit for each unit of the initial bet on one spot
 * @param blackjack whether the seat had a blackjack on any spot
 */
public record RoundResult(Payout perBet, boolean blackjack) implements Comparable<RoundResult> {
    /** The result of a round that ran out of cards, in which every stake goes back. */
    public static final RoundResult CALLED_OFF = new RoundResult(Payout.DRAW, false);

    public RoundResult plus(RoundResult other) {
        return new RoundResult(perBet.plus(other.perBet), blackjack || other.blackjack);
    }

    @Override
    public int compareTo(RoundResult other) {
        int order = perBet.compareTo(other.perBet);
        return order != 0 ? order : Boolean.compare(blackjack, other.blackjack);
    }
}
