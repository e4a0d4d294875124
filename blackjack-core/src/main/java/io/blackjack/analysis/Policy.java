package io.blackjack.analysis;

import io.blackjack.rules.Action;
import java.util.Set;

/** A fixed way to play against one up card, which looks only at the hand's own cards. */
interface Policy {
    /**
     * Chooses among some of the holding's actions.
     *
     * @param suitGain what the hand's suits add to the value of a hit
     */
    Action choose(Holding holding, Set<Action> legal, double suitGain);

    /** Asked only where a doubled hand has that choice. */
    boolean rescues(Holding doubled);
}
