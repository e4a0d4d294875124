package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand;
import io.blackjack.engine.ValuedBet;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Values the rounds in which the dealer shows certain kinds of card, by summing over the player's starting hands. The
 * sums are weighted by the chance of the up cards, so those of all up cards add up to the value of a round.
 */
final class UpCardAnalysis {
    final HandValues values;
    final BestPlay bestPlay;
    final List<StartingHand> startingHands;

    /** The chance is 0 for a kind that the shoe lacks. Such a kind is still analysed, since a chart has its column. */
    final double upCardChance;

    /** These are the cards before the deal, with the up cards among them. */
    private final ShoeComposition shoe;

    /** This gives the share of each suit within a kind. */
    private final Pile suitShares;

    private final Map<HandComposition, SplitEvaluator> bestPlaySplits = new HashMap<>();

    UpCardAnalysis(Rules rules, DealerEndings dealer, Pile shoe) {
        this(rules, dealer, new ShoeComposition(rules, dealer.kinds, shoe), shoe);
    }

    private UpCardAnalysis(Rules rules, DealerEndings dealer, ShoeComposition shoe, Pile suitShares) {
        this(
                new HandValues(
                        rules, ValuedBet.ofEdge(rules), dealer, withoutUpCards(shoe, dealer.kinds, dealer.upCards())),
                shoe,
                suitShares);
    }

    private UpCardAnalysis(HandValues values, ShoeComposition shoe, Pile suitShares) {
        this.values = values;
        this.shoe = shoe;
        this.suitShares = suitShares;
        upCardChance = shoe.chanceOfDealing(values.upCards);
        bestPlay = new BestPlay(values);
        startingHands = StartingHand.all(values, suitShares);
    }

    /** Analyses another shoe, whose suits are shared out like this one's. The two have their hands in common. */
    UpCardAnalysis inShoe(ShoeComposition other) {
        return new UpCardAnalysis(
                values.inShoe(withoutUpCards(other, values.kinds, values.upCards)), other, suitShares);
    }

    /** Returns, for each kind, how {@link #valueUnderBestPlay} changes when one such card is taken from the shoe. */
    double[] effectsOfRemoval() {
        double[] effects = new double[values.kinds.count()];
        double value = valueUnderBestPlay();
        for (int kind = 0; kind < values.kinds.count(); kind++) {
            if (shoe.remaining(PackedCards.NONE, kind) > 0) {
                effects[kind] = inShoe(shoe.withoutOne(kind)).valueUnderBestPlay() - value;
            }
        }
        return effects;
    }

    /** Returns what this up card adds to the value of a round under best play. */
    double valueUnderBestPlay() {
        return sumOverStartingHands(start -> start.meanOverSuits((cards, rest) -> bestValue(start.hand, cards, rest)));
    }

    /** Returns what this up card adds to the value of a round for a player who follows a chart. */
    double valueUnder(Chart chart) {
        if (values.upCards.size() == 2
                && Hand.of(values.rules, values.upCards, false).isBlackjack(values.rules)) {
            // Nobody plays against these, so a chart has no column for them.
            return valueUnderBestPlay();
        }
        Policy policy = new ChartPolicy(chart, values.rules, values.upCards);
        PolicyEvaluator unsplit = PolicyEvaluator.unsplit(values, policy, false);
        return sumOverStartingHands(start -> {
            HandComposition hand = start.hand;
            Action action = hand.isOver() ? Action.STAND : policy.choose(hand, hand.actions(), 0);
            return action == Action.SPLIT
                    ? start.meanOverSuits(new SplitEvaluator(values, policy, hand, 1, false)::value)
                    : start.meanOverSuits((cards, rest) -> unsplit.valueOfActionInSuits(cards, action, rest));
        });
    }

    /**
     * Returns the value of taking an action on a starting hand and playing best afterwards, averaged over the hand's
     * suits. An action that is not allowed is worth minus infinity, so that it loses every comparison.
     */
    double valueOfAction(StartingHand start, Action action) {
        if (!start.allows(action)) {
            return Double.NEGATIVE_INFINITY;
        }
        if (action == Action.SPLIT) {
            return start.meanOverSuits(bestPlaySplit(start.hand)::value);
        }
        return bestPlay.value(start.hand, action) + (action == Action.HIT ? start.meanSuitGain(false) : 0);
    }

    boolean isSplitBest(StartingHand start) {
        double splitValue = valueOfAction(start, Action.SPLIT);
        return start.hand.actions().stream().allMatch(action -> valueOfAction(start, action) <= splitValue);
    }

    /** Finds the starting hand with this composition. There is none if it has more cards, or cannot be dealt. */
    Optional<StartingHand> asStartingHand(HandComposition hand) {
        if (hand.example().size() > 2) {
            return Optional.empty();
        }
        return startingHands.stream().filter(start -> start.hand == hand).findFirst();
    }

    private static ShoeComposition withoutUpCards(ShoeComposition shoe, CardKinds kinds, List<Card> upCards) {
        ShoeComposition rest = shoe;
        for (Card card : shoe.chanceOfDealing(upCards) == 0 ? List.<Card>of() : upCards) {
            rest = rest.withoutOne(kinds.of(card.rank()));
        }
        return rest;
    }

    /** Returns the value of the best action on a starting hand whose suits are those of the given cards. */
    private double bestValue(HandComposition hand, List<Card> cards, Pile rest) {
        double suitGain = hand.isOver() ? 0 : values.suitGain(cards, Stake.FIRST_BET, hand.cards, rest);
        Action action = bestPlay.choose(hand, hand.actions(), suitGain);
        double unsplit = bestPlay.value(hand, action) + (action == Action.HIT ? suitGain : 0);
        return hand.allows(Action.SPLIT) ? Math.max(unsplit, bestPlaySplit(hand).value(cards, rest)) : unsplit;
    }

    private SplitEvaluator bestPlaySplit(HandComposition pair) {
        return bestPlaySplits.computeIfAbsent(pair, key -> new SplitEvaluator(values, bestPlay, pair, 1, false));
    }

    private double sumOverStartingHands(ToDoubleFunction<StartingHand> valueOfPlay) {
        if (upCardChance == 0) {
            return 0;
        }
        double sum = 0;
        for (StartingHand start : startingHands) {
            double value = valueOfPlay.applyAsDouble(start) + values.valueOfRoundsEndedByPeek(start.hand);
            sum += upCardChance * start.chance * value;
        }
        return sum;
    }
}
