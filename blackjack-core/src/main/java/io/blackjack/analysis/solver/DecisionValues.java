package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand.Status;
import io.blackjack.rules.Action;
import io.blackjack.strategy.Decision;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Values each legal action of one decision, for the cards that are unseen at that moment. */
public final class DecisionValues {
    private final Decision decision;
    private final HandValues values;
    private final BestPlay bestPlay;
    private final HandComposition hand;

    private DecisionValues(Decision decision, DealerEndings dealer) {
        this.decision = decision;
        // HandValues takes a hand's cards out of the shoe itself, so they are put back first.
        ShoeComposition shoe = new ShoeComposition(decision.unseen().plus(decision.cards()));
        values = new HandValues(decision.rules(), dealer, shoe);
        bestPlay = new BestPlay(values);
        hand = values.hands.of(decision.cards());
    }

    /**
     * Returns the value of each legal action with best play after it, given that any peek has found no blackjack.
     *
     * @param dealer the endings for the decision's rules and up card
     */
    public static Map<Action, Double> of(Decision decision, DealerEndings dealer) {
        return decision.isInsurance() ? ofInsurance(decision, dealer) : new DecisionValues(decision, dealer).ofHand();
    }

    private static Map<Action, Double> ofInsurance(Decision offer, DealerEndings dealer) {
        Map<Action, Double> byAction = new EnumMap<>(Action.class);
        byAction.put(Action.INSURE, dealer.valueOfInsurance(new ShoeComposition(offer.unseen()), PackedCards.NONE));
        byAction.put(Action.DECLINE, 0.0);
        return byAction;
    }

    private Map<Action, Double> ofHand() {
        double passesPeek = DealerEndings.requirePeekCanPass(values.chanceOfPassingPeek(hand));
        Map<Action, Double> byAction = new EnumMap<>(Action.class);
        for (Action action : decision.actions()) {
            byAction.put(action, value(action) / passesPeek);
        }
        return byAction;
    }

    private double value(Action action) {
        List<Card> cards = decision.cards();
        if (decision.isDoubled()) {
            Status finish = action == Action.STAND ? Status.DOUBLED : Status.RESCUED;
            return values.finishedValue(hand, finish, false, hand.cards);
        }
        if (action == Action.SPLIT) {
            return new SplitEvaluator(values, bestPlay, hand, decision.hands()).value(cards, decision.unseenCards());
        }
        if (decision.hands() > 1) {
            PolicyEvaluator splitHand = PolicyEvaluator.afterSplit(values, bestPlay, cards.get(0), PackedCards.NONE);
            return splitHand.valueOfActionInSuits(cards, action, decision.unseenCards())
                    + values.firstHandAdjustment(hand);
        }
        return bestPlay.value(hand, action)
                + (action == Action.HIT ? values.suitGain(cards, false, hand.cards, decision.unseenCards()) : 0);
    }
}
