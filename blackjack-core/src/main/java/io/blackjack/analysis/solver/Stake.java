package io.blackjack.analysis.solver;

import io.blackjack.engine.Hand;
import io.blackjack.rules.Rules;

/**
 * How a hand came by its stake, which together with its cards decides what it wins and loses.
 *
 * @param split whether the hand came from a split
 * @param later whether it is a split hand after its spot's first, where such a hand is settled differently
 * @param free whether its first bet is the house's, as on the new hand of a free split
 * @param freeDouble whether it was doubled at the house's expense
 */
record Stake(boolean split, boolean later, boolean free, boolean freeDouble) {
    /** This is the stake of a hand as it is dealt. */
    static final Stake FIRST_BET = new Stake(false, false, false, false);

    /** This is how many different stakes there are. */
    static final int COUNT = 16;

    /** Returns the stake of an unsplit hand. No table deals a free one, but it defines best play for free hands. */
    static Stake unsplit(boolean free) {
        return new Stake(false, false, free, false);
    }

    static Stake afterSplit(Rules rules, boolean isFirst, boolean free) {
        return new Stake(true, !isFirst && rules.losesOriginalBetsOnly(), free, false);
    }

    /** Returns the stake of a doubled hand on which the house has put so many bets. */
    static Stake ofDoubled(boolean split, int freeBets) {
        return new Stake(split, false, freeBets > 1, freeBets > 0);
    }

    Stake doubled(boolean forFree) {
        return new Stake(split, later, free, forFree);
    }

    /** Returns a hand with the same cards as another, on which this stake rides. A split hand stays one. */
    Hand placedOn(Hand hand, Hand.Status status) {
        return new Hand(hand.cards(), hand.score(), split || hand.split(), status, free, freeDouble);
    }

    /** Returns a number below {@link #COUNT} that no other stake has. */
    int index() {
        return (split ? 1 : 0) + (free ? 2 : 0) + (freeDouble ? 4 : 0) + (later ? 8 : 0);
    }
}
