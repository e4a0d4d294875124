package io.blackjack.analysis.solver;

import io.blackjack.rules.Action;
import java.util.Set;

/** A fixed way to play against one up card. It looks only at the hand's own cards, not at the seat's other hands. */
interface Policy {
    /**
     * Chooses an action.
     *
     * @param legal the actions to choose from, which after a split may be fewer than the hand's own
     * @param suitGain what the hand's suits add to the value of a hit; see {@link HandValues#suitGain}
     */
    Action choose(HandComposition hand, Set<Action> legal, double suitGain);

    /** Returns whether to rescue a hand that has taken its card after a double. Rescue must be legal. */
    boolean rescues(HandComposition doubled);

    /** Returns whether a doubled hand with this stake takes another card. Both that and standing must be legal. */
    boolean hitsWhenDoubled(HandComposition doubled, Stake stake);

    /** Returns whether a pair that has come from a split is split again, where it may be. */
    default boolean splitsAgain(HandComposition pair) {
        return true;
    }

    /** Returns how the same player plays a hand on which nothing has been paid, after a free split. */
    Policy forFreeHand();
}
