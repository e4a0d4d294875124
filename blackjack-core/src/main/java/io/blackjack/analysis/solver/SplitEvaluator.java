package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/**
 * Finds the exact value of splitting a pair, when each hand is then played by a fixed policy, and a pair is split again
 * whenever it may be. With {@link BestPlay} as the policy, that is the convention known as CDZ-.
 *
 * <p>Under fixed play, the order in which the hands draw does not matter: each is worth the same as if it were played
 * first. All that the other hands tell it is whether their second cards were <i>pair cards</i>, that is, of the kind
 * that was split, since that decides how many hands there are. And "not a pair card" is "any card", which tells
 * nothing, less "a pair card". So every case comes down to one hand, with a known number of extra pair cards removed
 * from the shoe.
 *
 * <p>The first hand keeps the pair's stake through every resplit. After a free split, the others are free hands.
 *
 * <p>An evaluator remembers the hands that it has valued, so all calls to it must be about the same shoe.
 */
final class SplitEvaluator {
    private final HandValues values;
    private final Policy policy;
    private final HandComposition pair;
    private final int pairKind;

    /** This is the most hands that the pair can become. */
    private final int maxHands;

    private final boolean firstHandIsFree;
    private final boolean newHandsAreFree;
    private final Map<EvaluatorKey, PolicyEvaluator> evaluators = new HashMap<>();
    private final Map<SplitHand, SplitHandValue> handValues = new HashMap<>();

    /**
     * One hand of the split, before it gets its second card.
     *
     * @param suitShares gives the share of each suit within the kinds that the hand may draw
     * @param extraPairCards how many pair cards have left the shoe besides the pair itself
     * @param free whether the house has put up the hand's stake
     */
    private record SplitHand(Card first, Pile suitShares, int extraPairCards, boolean free) {}

    private record EvaluatorKey(int extraPairCards, boolean free) {}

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
        this.pairKind = CardKinds.of(pair.example().first().rank());
        Rules rules = values.rules;
        Hand pairedAgain = Hand.of(rules, pair.example().cards(), true);
        boolean mayResplit = HandOptions.ignoringChips(rules, pairedAgain, values.upCard, handsBefore + 1)
                .allows(Action.SPLIT);
        this.maxHands = mayResplit ? rules.maxHands() - handsBefore + 1 : 2;
        this.firstHandIsFree = pairIsFree;
        this.newHandsAreFree = pair.example().splitsForFree(rules);
    }

    /**
     * Returns the value of all the hands that the split leads to.
     *
     * @param cards the pair, in its suits
     * @param rest gives the share of each suit within a kind, once the pair has been dealt
     */
    double value(List<Card> cards, Pile rest) {
        return new SuitedPair(cards, rest).sumOverSecondCards(0, 0, 1) + values.firstHandAdjustment(pair);
    }

    /** Returns the chance that the next card is of a kind, when the pair and so many more pair cards are gone. */
    private double chanceOfNext(int extraPairCards, int kind) {
        return values.shoe.chanceOfNext(pair.cards + extraPairCards * PackedCards.one(pairKind), kind);
    }

    /**
     * Returns a hand's value, times the chance that the other hands' second cards were so many pair cards and so many
     * other cards, in a given order. Each other card is replaced by "any card" less "a pair card".
     *
     * @param handValue gives the hand's value from the number of extra pair cards that are gone
     */
    private double weightedByOtherHands(int pairCards, int otherCards, IntToDoubleFunction handValue) {
        if (otherCards > 0) {
            return weightedByOtherHands(pairCards, otherCards - 1, handValue)
                    - weightedByOtherHands(pairCards + 1, otherCards - 1, handValue);
        }
        double chance = 1;
        for (int extra = 0; extra < pairCards && chance > 0; extra++) {
            chance *= chanceOfNext(extra, pairKind);
        }
        return chance == 0 ? 0 : chance * handValue.applyAsDouble(pairCards);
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
         * @param resplits how many second cards so far were pair cards
         * @param unpairedHands how many were not, which is also the index of the current hand
         * @param partnerIndex the index of the hand that holds the pair's second card; its first is always in hand 0
         */
        double sumOverSecondCards(int resplits, int unpairedHands, int partnerIndex) {
            int hands = 2 + resplits;
            if (unpairedHands == hands || hands >= maxHands) {
                return sumOverHands(resplits, unpairedHands, partnerIndex);
            }
            int partnerAfterResplit = unpairedHands < partnerIndex ? partnerIndex + 1 : partnerIndex;
            return sumOverSecondCards(resplits + 1, unpairedHands, partnerAfterResplit)
                    + sumOverSecondCards(resplits, unpairedHands + 1, partnerIndex);
        }

        /** Sums over the hands once no more splits can follow. Those still waiting keep any second card. */
        private double sumOverHands(int resplits, int unpairedHands, int partnerIndex) {
            double sum = 0;
            for (int index = 0; index < 2 + resplits; index++) {
                Optional<Card> first = originalCardIn(index, partnerIndex);
                boolean free = index == 0 ? firstHandIsFree : newHandsAreFree;
                boolean mayPair = index >= unpairedHands;
                int otherUnpairedHands = mayPair ? unpairedHands : unpairedHands - 1;
                sum += weightedByOtherHands(
                        resplits, otherUnpairedHands, extra -> meanOverFirstCard(first, extra, free, mayPair));
            }
            return sum;
        }

        /** Returns the card of the pair that a hand begins with, or nothing if it begins with a card drawn later. */
        private Optional<Card> originalCardIn(int index, int partnerIndex) {
            if (index == 0) {
                return Optional.of(cards.get(0));
            }
            return index == partnerIndex ? Optional.of(cards.get(1)) : Optional.empty();
        }

        /** Returns one hand's value. If its first card is not known, the value is averaged over that card's suits. */
        private double meanOverFirstCard(Optional<Card> first, int extraPairCards, boolean free, boolean mayPair) {
            if (!values.suits.matterFor(cards)) {
                return handValue(new SplitHand(CardKinds.card(pairKind), rest, extraPairCards, free), mayPair);
            }
            if (first.isPresent()) {
                return handValue(new SplitHand(first.get(), rest, extraPairCards, free), mayPair);
            }
            return values.suits.mean(
                    rest,
                    pairKind,
                    card -> handValue(
                            new SplitHand(card, values.suits.afterDrawing(rest, card), extraPairCards, free), mayPair));
        }

        private double handValue(SplitHand hand, boolean mayPair) {
            SplitHandValue value = handValues.computeIfAbsent(hand, this::evaluate);
            return value.unpaired() + (mayPair ? value.paired() : 0);
        }

        private SplitHandValue evaluate(SplitHand hand) {
            // The other hands hold the extra pair cards and one card of the pair itself.
            long otherCards = (hand.extraPairCards() + 1) * PackedCards.one(pairKind);
            PolicyEvaluator evaluator = evaluators.computeIfAbsent(
                    new EvaluatorKey(hand.extraPairCards(), hand.free()),
                    key -> PolicyEvaluator.afterSplit(values, policy, hand.free(), hand.first(), otherCards));
            double paired = 0;
            double unpaired = 0;
            for (int kind = 0; kind < CardKinds.COUNT; kind++) {
                double chance = chanceOfNext(hand.extraPairCards(), kind);
                if (chance == 0) {
                    continue;
                }
                double value = values.suits.mean(hand.suitShares(), kind, card -> twoCardValue(evaluator, hand, card));
                if (kind == pairKind) {
                    paired = chance * value;
                } else {
                    unpaired += chance * value;
                }
            }
            return new SplitHandValue(paired, unpaired);
        }

        private double twoCardValue(PolicyEvaluator evaluator, SplitHand hand, Card second) {
            List<Card> twoCards = List.of(hand.first(), second);
            if (!values.suits.matterFor(twoCards)) {
                return evaluator.value(values.hands.of(twoCards));
            }
            // The policy knows the suits of its own hand, and not those of the seat's other hands.
            SuitAverager suits = values.suits;
            Pile beforeTheDeal = suits.beforeDrawing(rest, cards);
            Pile restKnownToPolicy = suits.afterDrawing(suits.afterDrawing(beforeTheDeal, hand.first()), second);
            return evaluator.valueInSuits(twoCards, suits.afterDrawing(hand.suitShares(), second), restKnownToPolicy);
        }
    }
}
