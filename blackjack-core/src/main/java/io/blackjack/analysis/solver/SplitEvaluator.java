package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Finds the exact value of splitting a pair, when each hand is then played by a fixed policy, and a pair is split again
 * whenever it may be. With {@link BestPlay} as the policy, that is the convention known as CDZ-.
 *
 * <p>Under fixed play, the order in which the hands draw does not matter: each is worth the same as if it were played
 * first. All that the other hands tell it is whether their second cards were <i>pair cards</i>, that is, of a kind that
 * is split off again, since that decides how many hands there are. And "not a pair card" is "any card", which tells
 * nothing, less each pair card. So every case comes down to one hand, with some known pair cards removed from the shoe.
 * Mostly one kind pairs with a card, but rules may tell apart ranks that count the same alone.
 *
 * <p>The first hand keeps the pair's stake through every resplit. After a free split, the others are free hands.
 *
 * <p>An evaluator remembers the hands that it has valued, so all calls to it must be about the same shoe.
 */
final class SplitEvaluator {
    private final HandValues values;
    private final Policy policy;
    private final HandComposition pair;

    /** This is the most hands that the pair can become. */
    private final int maxHands;

    private final Stake firstStake;
    private final Stake laterStake;
    private final Map<Integer, int[]> pairKindsByKind = new HashMap<>();
    private final Map<EvaluatorKey, PolicyEvaluator> evaluators = new HashMap<>();
    private final Map<SplitHand, SplitHandValue> handValues = new HashMap<>();

    /** The card that a hand begins with: one of the pair itself, or else one of a kind that was drawn later. */
    private record FirstCard(int kind, Optional<Card> ofThePair) {}

    /**
     * One hand of the split, before it gets its second card.
     *
     * @param suitShares gives the share of each suit within the kinds that the hand may draw
     * @param removed the cards that have left the shoe, its own among them
     */
    private record SplitHand(Card first, Pile suitShares, long removed, Stake stake) {}

    private record EvaluatorKey(int firstKind, long removed, Stake stake) {}

    /** A split hand's value, as the sum of two parts: where its second card is a pair card, and where it is not. */
    private record SplitHandValue(double paired, double unpaired) {}

    /**
     * Prepares to value a split.
     *
     * @param policy how a hand that was paid for is played
     * @param handsBefore how many hands the seat has before the split
     * @param pairIsFree whether the pair is itself a free hand
     */
    SplitEvaluator(HandValues values, Policy policy, HandComposition pair, int handsBefore, boolean pairIsFree) {
        this.values = values;
        this.policy = policy;
        this.pair = pair;
        Rules rules = values.rules;
        maxHands = rules.maxHands() - handsBefore + 1;
        firstStake = Stake.afterSplit(rules, true, pairIsFree);
        laterStake = Stake.afterSplit(rules, false, pair.example().splitsForFree(rules));
    }

    /**
     * Returns the value of all the hands that the split leads to.
     *
     * @param cards the pair, in its suits
     * @param rest gives the share of each suit within a kind, once the pair has been dealt
     */
    double value(List<Card> cards, Pile rest) {
        List<FirstCard> hands =
                Lists.map(cards, card -> new FirstCard(values.kinds.of(card.rank()), Optional.of(card)));
        return new SuitedPair(cards, rest).sumOverSecondCards(hands, 0, pair.cards);
    }

    /** Returns the kinds of second card on which a hand of this first card is split again, while there is room. */
    private int[] pairKinds(int firstKind) {
        return pairKindsByKind.computeIfAbsent(
                firstKind,
                key -> IntStream.range(0, values.kinds.count())
                        .filter(kind -> {
                            List<Card> cards = List.of(values.kinds.card(firstKind), values.kinds.card(kind));
                            return HandOptions.ignoringChips(
                                                    values.rules, Hand.of(values.rules, cards, true), values.upCards, 2)
                                            .allows(Action.SPLIT)
                                    && policy.splitsAgain(values.hands.of(cards));
                        })
                        .toArray());
    }

    /** Sums a value over the pair cards that a hand can draw, each times its chance. */
    private double sumOverPairCards(FirstCard hand, long removed, IntToDoubleFunction valueAfter) {
        double sum = 0;
        for (int kind : pairKinds(hand.kind())) {
            double chance = values.shoe.chanceOfNext(removed, kind);
            sum += chance > 0 ? chance * valueAfter.applyAsDouble(kind) : 0;
        }
        return sum;
    }

    /** The calculation for the pair in particular suits. */
    private final class SuitedPair {
        private final List<Card> cards;
        private final Pile rest;

        SuitedPair(List<Card> cards, Pile rest) {
            this.cards = cards;
            this.rest = rest;
        }

        /**
         * Sums over the second cards that are still to come. They are dealt to the hands from left to right. A pair
         * card starts a new hand just after the current one, and any other card moves the deal on to the next hand.
         *
         * @param unpaired how many hands have got another card, which is also the index of the current hand
         * @param removed the first cards of all the hands
         */
        double sumOverSecondCards(List<FirstCard> hands, int unpaired, long removed) {
            if (unpaired == hands.size() || hands.size() >= maxHands) {
                double sum = 0;
                for (int index = 0; index < hands.size(); index++) {
                    sum += weightedByOtherHands(hands, index, unpaired, 0, removed);
                }
                return sum;
            }
            double afterResplit = sumOverPairCards(hands.get(unpaired), removed, kind -> {
                List<FirstCard> more = new ArrayList<>(hands);
                more.add(unpaired + 1, new FirstCard(kind, Optional.empty()));
                return sumOverSecondCards(more, unpaired, removed + PackedCards.one(kind));
            });
            return afterResplit + sumOverSecondCards(hands, unpaired + 1, removed);
        }

        /**
         * Returns one hand's value, times the chance that no unpaired hand from {@code other} on has got a pair card.
         * Those after the unpaired ones keep any second card, since no more splits can follow.
         */
        private double weightedByOtherHands(List<FirstCard> hands, int index, int unpaired, int other, long removed) {
            if (other == unpaired) {
                return meanOverFirstCard(
                        hands.get(index), removed, index == 0 ? firstStake : laterStake, index >= unpaired);
            }
            double afterAnyCard = weightedByOtherHands(hands, index, unpaired, other + 1, removed);
            return other == index
                    ? afterAnyCard
                    : afterAnyCard
                            - sumOverPairCards(
                                    hands.get(other),
                                    removed,
                                    kind -> weightedByOtherHands(
                                            hands, index, unpaired, other + 1, removed + PackedCards.one(kind)));
        }

        /** Returns one hand's value. If its first card is not known, the value is averaged over that card's suits. */
        private double meanOverFirstCard(FirstCard first, long removed, Stake stake, boolean mayPair) {
            if (!values.suits.matterFor(first.kind())) {
                return handValue(new SplitHand(values.kinds.card(first.kind()), rest, removed, stake), mayPair);
            }
            if (first.ofThePair().isPresent()) {
                return handValue(new SplitHand(first.ofThePair().get(), rest, removed, stake), mayPair);
            }
            return values.suits.mean(
                    rest,
                    first.kind(),
                    card -> handValue(
                            new SplitHand(card, values.suits.afterDrawing(rest, card), removed, stake), mayPair));
        }

        private double handValue(SplitHand hand, boolean mayPair) {
            SplitHandValue value = handValues.computeIfAbsent(hand, this::evaluate);
            return value.unpaired() + (mayPair ? value.paired() : 0);
        }

        private SplitHandValue evaluate(SplitHand hand) {
            int firstKind = values.kinds.of(hand.first().rank());
            long otherCards = hand.removed() - PackedCards.one(firstKind);
            PolicyEvaluator evaluator = evaluators.computeIfAbsent(
                    new EvaluatorKey(firstKind, hand.removed(), hand.stake()),
                    key -> PolicyEvaluator.afterSplit(values, policy, hand.stake(), hand.first(), otherCards));
            double paired = 0;
            double unpaired = 0;
            int[] pairKinds = pairKinds(firstKind);
            for (int kind = 0; kind < values.kinds.count(); kind++) {
                double chance = values.shoe.chanceOfNext(hand.removed(), kind);
                double value = chance > 0
                        ? values.suits.mean(hand.suitShares(), kind, card -> twoCardValue(evaluator, hand, card))
                        : 0;
                if (Arrays.binarySearch(pairKinds, kind) >= 0) {
                    paired += chance * value;
                } else {
                    unpaired += chance * value;
                }
            }
            return new SplitHandValue(paired, unpaired);
        }

        private double twoCardValue(PolicyEvaluator evaluator, SplitHand hand, Card second) {
            List<Card> twoCards = List.of(hand.first(), second);
            if (!values.suits.matterFor(twoCards)) {
                return evaluator.value(values.hands.ofSplitHand(twoCards));
            }
            // The policy knows the suits of its own hand, and not those of the seat's other hands.
            SuitAverager suits = values.suits;
            Pile beforeTheDeal = suits.beforeDrawing(rest, cards);
            Pile restKnownToPolicy = suits.afterDrawing(suits.afterDrawing(beforeTheDeal, hand.first()), second);
            return evaluator.valueInSuits(twoCards, suits.afterDrawing(hand.suitShares(), second), restKnownToPolicy);
        }
    }
}
