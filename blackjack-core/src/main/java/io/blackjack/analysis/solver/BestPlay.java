package io.blackjack.analysis.solver;

import io.blackjack.engine.Hand.Status;
import io.blackjack.rules.Action;
import java.util.Set;

/**
 * The policy that takes the action worth most for the exact cards held. It plays a split hand as it would play the same
 * cards unsplit. It never chooses to split: its callers compare its values with a {@link SplitEvaluator}'s.
 */
final class BestPlay implements Policy {
    private static final Action[] ALTERNATIVES_TO_STANDING = {Action.HIT, Action.DOUBLE, Action.SURRENDER};

    private final HandValues values;
    private final PolicyEvaluator unsplit;

    BestPlay(HandValues values) {
        this.values = values;
        this.unsplit = PolicyEvaluator.unsplit(values, this);
    }

    /** Returns the value of taking an action and playing best afterwards. The action must not be a split. */
    double value(HandComposition hand, Action action) {
        if (Double.isNaN(hand.bestPlayValues[action.ordinal()])) {
            hand.bestPlayValues[action.ordinal()] = unsplit.valueOfAction(hand, action);
        }
        return hand.bestPlayValues[action.ordinal()];
    }

    @Override
    public Action choose(HandComposition hand, Set<Action> legal, double suitGain) {
        Action best = Action.STAND;
        double bestValue = value(hand, best);
        for (Action action : ALTERNATIVES_TO_STANDING) {
            if (legal.contains(action)) {
                double value = value(hand, action) + (action == Action.HIT ? suitGain : 0);
                if (value > bestValue) {
                    best = action;
                    bestValue = value;
                }
            }
        }
        return best;
    }

    @Override
    public boolean rescues(HandComposition doubled) {
        return gainOfRescue(doubled) > 0;
    }

    /** Returns how much more a doubled hand is worth if it is rescued than if it stands. */
    double gainOfRescue(HandComposition doubled) {
        return values.finishedValue(doubled, Status.RESCUED, false, doubled.cards)
                - values.finishedValue(doubled, Status.DOUBLED, false, doubled.cards);
    }
}
