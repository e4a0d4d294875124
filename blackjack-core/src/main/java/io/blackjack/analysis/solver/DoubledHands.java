package io.blackjack.analysis.solver;

import io.blackjack.engine.Hand.Status;
import io.blackjack.rules.Action;
import java.util.HashMap;
import java.util.Map;

/** Values doubled hands that may take more cards, as a {@link Policy} plays them. They can only hit or stand. */
final class DoubledHands {
    private final HandValues values;
    private final Policy policy;
    private final Stake stake;

    /** These cards have left the shoe besides the hand's own. */
    private final long otherCards;

    private final Map<HandComposition, Double> known = new HashMap<>();

    DoubledHands(HandValues values, Policy policy, Stake stake, long otherCards) {
        this.values = values;
        this.policy = policy;
        this.stake = stake;
        this.otherCards = otherCards;
    }

    /** Returns the value of a hand that has a choice, when the policy makes it. */
    double value(HandComposition hand) {
        // This is no computeIfAbsent, because valuing a hit adds further hands to the map.
        Double value = known.get(hand);
        if (value == null) {
            boolean hits =
                    !hand.handClass.actionsWhenDoubled.contains(Action.STAND) || policy.hitsWhenDoubled(hand, stake);
            value = hits ? valueOfHit(hand) : valueOfStanding(hand, hand.cards);
            known.put(hand, value);
        }
        return value;
    }

    double valueOfHit(HandComposition hand) {
        double mean = 0;
        for (int kind = 0; kind < values.kinds.count(); kind++) {
            double chance = values.shoe.chanceOfNext(hand.cards + otherCards, kind);
            if (chance > 0) {
                HandComposition next = values.hands.afterDrawing(hand, kind);
                mean += chance
                        * (next.isOver() ? valueOfStanding(next, hand.cards + PackedCards.one(kind)) : value(next));
            }
        }
        return mean;
    }

    double valueOfStanding(HandComposition hand, long held) {
        return values.finishedValue(hand, Status.DOUBLED, stake, held + otherCards);
    }
}
