package io.blackjack.strategy;

import io.blackjack.rules.Action;

/** A way of playing, for bots and simulations. It sees what a person in the seat could see, and never the table. */
@FunctionalInterface
public interface PlayerStrategy {
    /**
     * Chooses how to play a hand.
     *
     * @param decision the hand and all else that the player knows
     * @return one of {@link Decision#actions()}
     */
    Action play(Decision decision);

    /**
     * Answers the offer of insurance.
     *
     * @param decision the hand and all else that the player knows, before the dealer peeks
     * @return whether to insure; by default never
     */
    default boolean insure(Decision decision) {
        return false;
    }

    /**
     * Answers a decision of either kind, by asking {@link #insure} or {@link #play}. A bot calls this; there is no need
     * to override it.
     *
     * @param decision any decision
     * @return the action to take at the table
     */
    default Action decide(Decision decision) {
        if (decision.isInsurance()) {
            return insure(decision) ? Action.INSURE : Action.DECLINE;
        }
        return play(decision);
    }
}
