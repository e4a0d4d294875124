package io.blackjack.analysis;

import io.blackjack.engine.Hand.Status;
import io.blackjack.rules.Action;
import java.util.Set;

/** Takes the action that is worth most for the exact cards held, as though they were unsplit. */
final class BestPlay implements Policy {
    /** The actions besides standing that leave one hand. */
    private static final Action[] ON_ONE_HAND = {Action.HIT, Action.DOUBLE, Action.SURRENDER};

    private final HandValues values;
    private final Playout unsplit;

    BestPlay(HandValues values) {
        this.values = values;
        this.unsplit = Playout.unsplit(values, this);
    }

    /** Of any action but a split, and this play after it. */
    double value(Holding holding, Action action) {
        if (Double.isNaN(holding.best[action.ordinal()])) {
            holding.best[action.ordinal()] = unsplit.value(holding, action);
        }
        return holding.best[action.ordinal()];
    }

    @Override
    public Action choose(Holding holding, Set<Action> legal, double suitGain) {
        Action best = Action.STAND;
        double most = value(holding, best);
        for (Action action : ON_ONE_HAND) {
            if (legal.contains(action)) {
                double value = value(holding, action) + (action == Action.HIT ? suitGain : 0);
                best = value > most ? action : best;
                most = Math.max(most, value);
            }
        }
        return best;
    }

    @Override
    public boolean rescues(Holding doubled) {
        return gainOfRescue(doubled) > 0;
    }

    double gainOfRescue(Holding doubled) {
        return values.settled(doubled, Status.RESCUED, false, doubled.drawn)
                - values.settled(doubled, Status.DOUBLED, false, doubled.drawn);
    }
}
