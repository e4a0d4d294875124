package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.Hand.Status;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Values one hand that a {@link Policy} plays to its end. A hit is worth the mean, over the next card, of the hand that
 * it makes, and that hand is worth the action that the policy chooses for it. The recursion ends at the finished hands,
 * which {@link HandValues} values. Splitting is left to {@link SplitEvaluator}.
 */
final class PolicyEvaluator {
    private final HandValues values;
    private final Policy policy;
    private final Stake stake;

    /** This is the card that the hand began with if it came from a split, and otherwise null. */
    private final @Nullable Card splitCard;

    /** These cards have left the shoe besides the hand's own. */
    private final long otherCards;

    private final Map<HandClass, Set<Action>> actionsAfterSplit = new HashMap<>();
    private final Map<Stake, DoubledHands> doubledByStake = new HashMap<>();

    private PolicyEvaluator(HandValues values, Policy policy, Stake stake, @Nullable Card splitCard, long otherCards) {
        this.values = values;
        this.policy = policy;
        this.stake = stake;
        this.splitCard = splitCard;
        this.otherCards = otherCards;
    }

    /** Returns an evaluator for a seat's only hand. If that is free, the policy must be one for free hands. */
    static PolicyEvaluator unsplit(HandValues values, Policy policy, boolean free) {
        return new PolicyEvaluator(values, policy, Stake.unsplit(free), null, PackedCards.NONE);
    }

    /**
     * Returns an evaluator for a hand that came from a split, and cannot split again. A free one is played by {@link
     * Policy#forFreeHand}.
     */
    static PolicyEvaluator afterSplit(HandValues values, Policy policy, Stake stake, Card splitCard, long otherCards) {
        return new PolicyEvaluator(values, stake.free() ? policy.forFreeHand() : policy, stake, splitCard, otherCards);
    }

    /** Returns the value of a hand when the policy makes every choice. */
    double value(HandComposition hand) {
        if (hand.isOver()) {
            return finishedValue(hand, Status.ENDED, hand.cards);
        }
        if (hand.lastEvaluator != this) {
            Set<Action> legal = legalActions(hand);
            hand.lastValue = valueOfAction(hand, legal.isEmpty() ? Action.STAND : policy.choose(hand, legal, 0));
            hand.lastEvaluator = this;
        }
        return hand.lastValue;
    }

    /** Returns the value of taking an action and following the policy afterwards. The action must not be a split. */
    double valueOfAction(HandComposition hand, Action action) {
        if (action == Action.HIT || action == Action.DOUBLE) {
            return meanOverNextCard(hand, action == Action.DOUBLE);
        }
        return finishedValue(hand, action == Action.SURRENDER ? Status.SURRENDERED : Status.ENDED, hand.cards);
    }

    /**
     * Does the same as {@link #value} for two cards whose suits matter.
     *
     * @param rest the cards that are really left
     * @param restKnownToPolicy the cards that the policy takes to be left, since it does not see the other hands
     */
    double valueInSuits(List<Card> cards, Pile rest, Pile restKnownToPolicy) {
        HandComposition hand = compositionOf(cards);
        double expectedSuitGain = values.suitGain(cards, Stake.unsplit(stake.free()), hand.cards, restKnownToPolicy);
        return valueOfActionInSuits(cards, policy.choose(hand, legalActions(hand), expectedSuitGain), rest);
    }

    /** Does the same as {@link #valueOfAction} for cards whose suits may matter, given the cards that are left. */
    double valueOfActionInSuits(List<Card> cards, Action action, Pile rest) {
        HandComposition hand = compositionOf(cards);
        return valueOfAction(hand, action)
                + (action == Action.HIT ? values.suitGain(cards, stake, hand.cards + otherCards, rest) : 0);
    }

    private HandComposition compositionOf(List<Card> cards) {
        return splitCard == null ? values.hands.of(cards) : values.hands.ofSplitHand(cards);
    }

    private Set<Action> legalActions(HandComposition hand) {
        Card card = splitCard;
        // Once a hand has more than two cards, having been split can only take away its double.
        if (card == null || (hand.example().size() > 2 && !hand.allows(Action.DOUBLE))) {
            return hand.actions();
        }
        return actionsAfterSplit.computeIfAbsent(
                hand.handClass, handClass -> handClass.actionsAfterSplit(values.rules, card, values.upCards));
    }

    private double meanOverNextCard(HandComposition hand, boolean doubled) {
        double mean = 0;
        for (int kind = 0; kind < values.kinds.count(); kind++) {
            double chance = values.shoe.chanceOfNext(hand.cards + otherCards, kind);
            if (chance > 0) {
                HandComposition next = values.hands.afterDrawing(hand, kind);
                // This is not next.cards if the hand is bust, since bust hands share their compositions.
                long held = hand.cards + PackedCards.one(kind);
                if (doubled) {
                    mean += chance * doubledValue(next, stake.doubled(hand.handClass.doublesForFree), held);
                } else {
                    mean += chance * (next.isOver() ? finishedValue(next, Status.ENDED, held) : value(next));
                }
            }
        }
        return mean;
    }

    /** Returns the value of a hand that has just taken its card for a double. */
    private double doubledValue(HandComposition hand, Stake doubled, long held) {
        if (hand.handClass.actionsWhenDoubled.contains(Action.HIT)) {
            return doubledByStake
                    .computeIfAbsent(doubled, key -> new DoubledHands(values, policy, doubled, otherCards))
                    .value(hand);
        }
        boolean rescued = hand.handClass.mayRescue && policy.rescues(hand);
        return values.finishedValue(hand, rescued ? Status.RESCUED : Status.DOUBLED, doubled, held + otherCards);
    }

    private double finishedValue(HandComposition hand, Status finish, long held) {
        return values.finishedValue(hand, finish, stake, held + otherCards);
    }
}
