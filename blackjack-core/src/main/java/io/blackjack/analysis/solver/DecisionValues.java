package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Hand.Status;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.ValuedBet;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Values each legal action of one decision, for the cards that are unseen at that moment. */
public final class DecisionValues {
    private final Decision decision;
    private final HandValues values;
    private final BestPlay bestPlay;
    private final HandComposition hand;

    private DecisionValues(Decision decision, ValuedBet bet, DealerEndings dealer) {
        this.decision = decision;
        Rules rules = decision.rules();
        // HandValues takes a hand's cards out of the shoe itself, so they are put back first.
        ShoeComposition shoe = new ShoeComposition(rules, dealer.kinds, decision.unseen()).plus(decision.cards());
        values = new HandValues(rules, bet, dealer, shoe);
        bestPlay = new BestPlay(values);
        hand = decision.hands() > 1 ? values.hands.ofSplitHand(decision.cards()) : values.hands.of(decision.cards());
    }

    /**
     * Returns the value of each legal action with best play after it, given that any peek has found no blackjack. A
     * double or a split that the seat cannot pay for is valued too.
     *
     * @param dealer the endings for the decision's rules and up card
     */
    public static Map<Action, Double> of(Decision decision, ValuedBet bet, DealerEndings dealer) {
        return decision.isInsurance()
                ? ofInsurance(decision, bet, dealer)
                : new DecisionValues(decision, bet, dealer).ofHand();
    }

    private static Map<Action, Double> ofInsurance(Decision offer, ValuedBet bet, DealerEndings dealer) {
        Map<Action, Double> byAction = new EnumMap<>(Action.class);
        ShoeComposition shoe = new ShoeComposition(offer.rules(), dealer.kinds, offer.unseen());
        byAction.put(Action.INSURE, dealer.valueOfInsurance(bet, shoe, PackedCards.NONE));
        byAction.put(Action.DECLINE, 0.0);
        return byAction;
    }

    private Map<Action, Double> ofHand() {
        double passesPeek = DealerEndings.requirePeekCanPass(values.chanceOfPassingPeek(hand));
        Map<Action, Double> byAction = new EnumMap<>(Action.class);
        for (Action action : actionsWithEnoughChips()) {
            byAction.put(action, value(action) / passesPeek);
        }
        return byAction;
    }

    private Set<Action> actionsWithEnoughChips() {
        Hand held = Hand.of(decision.rules(), decision.cards(), decision.hands() > 1);
        HandOptions options = HandOptions.ignoringChips(decision.rules(), held, decision.upCards(), decision.hands());
        Set<Action> actions = EnumSet.copyOf(decision.actions());
        for (Action paid : List.of(Action.DOUBLE, Action.SPLIT)) {
            if (!decision.isDoubled() && options.allows(paid) && !options.isFree(paid)) {
                actions.add(paid);
            }
        }
        return actions;
    }

    private double value(Action action) {
        List<Card> cards = decision.cards();
        if (decision.isDoubled()) {
            Stake stake = Stake.ofDoubled(decision.hands() > 1, decision.freeBets());
            if (action == Action.HIT) {
                return new DoubledHands(values, bestPlay, stake, PackedCards.NONE).valueOfHit(hand);
            }
            return values.finishedValue(
                    hand, action == Action.STAND ? Status.DOUBLED : Status.RESCUED, stake, hand.cards);
        }
        if (action == Action.SPLIT) {
            return new SplitEvaluator(values, bestPlay, hand, decision.hands(), decision.isFree())
                    .value(cards, decision.unseen());
        }
        if (decision.hands() > 1) {
            PolicyEvaluator splitHand = PolicyEvaluator.afterSplit(
                    values,
                    bestPlay,
                    Stake.afterSplit(values.rules, true, decision.isFree()),
                    cards.get(0),
                    PackedCards.NONE);
            return splitHand.valueOfActionInSuits(cards, action, decision.unseen());
        }
        return bestPlay.value(hand, action)
                + (action == Action.HIT ? values.suitGain(cards, Stake.FIRST_BET, hand.cards, decision.unseen()) : 0);
    }
}
