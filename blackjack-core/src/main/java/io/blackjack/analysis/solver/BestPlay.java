package io.blackjack.analysis.solver;

import io.blackjack.engine.Hand.Status;
import io.blackjack.rules.Action;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * The policy that takes the action worth most for the exact cards held. It plays a split hand as it would play the same
 * cards unsplit. It never chooses to split: its callers compare its values with a {@link SplitEvaluator}'s.
 *
 * <p>A free hand has nothing to lose, so it has a best play of its own: that of an unsplit hand with nothing paid.
 */
final class BestPlay implements Policy {
    private static final int ACTIONS = Action.SURRENDER.ordinal() + 1;

    /** A hand remembers the value of each action if it is paid for, and after those the values if it is free. */
    static final int VALUES_PER_HAND = 2 * ACTIONS;

    private static final Action[] ALTERNATIVES_TO_STANDING = {Action.HIT, Action.DOUBLE, Action.SURRENDER};

    private final HandValues values;
    private final PolicyEvaluator unsplit;
    private final int firstValueIndex;
    private final BestPlay forFreeHand;
    private final Map<Stake, DoubledHands> doubledByStake = new HashMap<>();

    BestPlay(HandValues values) {
        this(values, false);
    }

    private BestPlay(HandValues values, boolean free) {
        this.values = values;
        this.unsplit = PolicyEvaluator.unsplit(values, this, free);
        this.firstValueIndex = free ? ACTIONS : 0;
        this.forFreeHand = free ? this : new BestPlay(values, true);
    }

    /** Returns the value of taking an action and playing best afterwards. The action must not be a split. */
    double value(HandComposition hand, Action action) {
        int index = firstValueIndex + action.ordinal();
        double[] known = hand.bestPlayValuesIn(values.shoe);
        if (Double.isNaN(known[index])) {
            known[index] = unsplit.valueOfAction(hand, action);
        }
        return known[index];
    }

    @Override
    public Action choose(HandComposition hand, Set<Action> legal, double suitGain) {
        Action best = legal.contains(Action.HIT) && !legal.contains(Action.STAND) ? Action.HIT : Action.STAND;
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

    @Override
    public boolean hitsWhenDoubled(HandComposition doubled, Stake stake) {
        DoubledHands unsplitHands = doubledByStake.computeIfAbsent(
                Stake.unsplit(stake.free()).doubled(stake.freeDouble()),
                key -> new DoubledHands(values, this, key, PackedCards.NONE));
        return unsplitHands.valueOfHit(doubled) > unsplitHands.valueOfStanding(doubled, doubled.cards);
    }

    @Override
    public BestPlay forFreeHand() {
        return forFreeHand;
    }

    /** Returns how much more a doubled hand is worth if it is rescued than if it stands. */
    double gainOfRescue(HandComposition doubled) {
        return values.finishedValue(doubled, Status.RESCUED, Stake.FIRST_BET, doubled.cards)
                - values.finishedValue(doubled, Status.DOUBLED, Stake.FIRST_BET, doubled.cards);
    }
}
