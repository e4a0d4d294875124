package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.rules.Action;
import io.blackjack.strategy.ChartShape;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * How often each hand comes to a decision against one up card under best play, grouped by the row of a chart that it
 * falls in. A chart has one action for all the hands of a row, and these are the weights that it is chosen by.
 *
 * <p>Hands after a split are not counted, except that free hands have rows and frequencies of their own. Best play is
 * taken never to surrender, so that the h of a cell such as Rh is the action that a table without surrender would have
 * there.
 */
final class HandFrequencies {
    /**
     * A double or a split that best play does not make has this tiny weight, so that every row for rescue or for a free
     * hand gets an answer.
     */
    private static final double WEIGHT_OF_MISTAKE = 1e-9;

    private static final double NOT_ALLOWED = Double.NEGATIVE_INFINITY;

    private final HandValues values;
    private final BestPlay bestPlay;
    private final ChartShape shape;
    private final boolean free;
    private final Map<Place, Map<HandComposition, Double>> byPlace = new HashMap<>();
    private final Map<Place, Map<HandComposition, Double>> doubledByRescueRow = new HashMap<>();
    private final Deque<HandComposition> pending = new ArrayDeque<>();

    private HandFrequencies(UpCardAnalysis analysis, ChartShape shape, boolean free) {
        this.shape = shape;
        this.values = analysis.values;
        this.bestPlay = free ? analysis.bestPlay.forFreeHand() : analysis.bestPlay;
        this.free = free;
    }

    /** Counts the hands that are played as they were dealt, without a split. */
    static HandFrequencies ofUnsplitHands(UpCardAnalysis analysis, ChartShape shape) {
        HandFrequencies frequencies = new HandFrequencies(analysis, shape, false);
        for (StartingHand start : analysis.startingHands) {
            // A pair that may be split has a row of its own.
            if (!start.allows(Action.SPLIT)) {
                frequencies.add(start.hand, start.chance);
            }
            frequencies.passOnToLongerHands(start.hand, start.chance, analysis.valueOfAction(start, Action.SPLIT));
        }
        frequencies.passOnPendingHands();
        return frequencies;
    }

    /** Counts the hands that free splits make. */
    static HandFrequencies ofFreeHands(UpCardAnalysis analysis, ChartShape shape) {
        HandFrequencies frequencies = new HandFrequencies(analysis, shape, true);
        for (StartingHand start : analysis.startingHands) {
            if (start.allows(Action.SPLIT) && start.hand.example().splitsForFree(analysis.values.rules)) {
                frequencies.addFreeHands(
                        start, analysis.isSplitBest(start) ? start.chance : WEIGHT_OF_MISTAKE * start.chance);
            }
        }
        frequencies.passOnPendingHands();
        return frequencies;
    }

    static double weightedSum(Map<HandComposition, Double> weights, ToDoubleFunction<HandComposition> value) {
        double sum = 0;
        for (Map.Entry<HandComposition, Double> weighted : weights.entrySet()) {
            sum += weighted.getValue() * value.applyAsDouble(weighted.getKey());
        }
        return sum;
    }

    /** Returns the hands of a place that best play reaches, each with its frequency. */
    Map<HandComposition, Double> reached(Place place) {
        return byPlace.computeIfAbsent(place, key -> new LinkedHashMap<>());
    }

    /** Returns the hands {@link #reached}. If there are none, it returns the possible hands with equal weights. */
    Map<HandComposition, Double> reachedOrPossible(Place place) {
        if (!reached(place).isEmpty()) {
            return reached(place);
        }
        Map<HandComposition, Double> possible = new LinkedHashMap<>();
        for (HandComposition hand : values.hands.createdSoFar()) {
            if (!hand.isOver() && Place.of(hand, shape).equals(place) && values.shoe.contains(hand.cards)) {
                possible.put(hand, 1.0);
            }
        }
        return possible;
    }

    /**
     * Returns the doubled hands that may be rescued and share a cell for that with this place, each with its frequency.
     */
    Map<HandComposition, Double> afterDoubling(Place place) {
        return doubledByRescueRow.computeIfAbsent(place.whenRescued(shape), key -> new LinkedHashMap<>());
    }

    /** Returns whether one of these hands may double. A free hand has always come from a split. */
    boolean mayDouble(HandComposition hand) {
        return hand.allows(Action.DOUBLE) && (!free || values.rules.allowsDoubleAfterSplit());
    }

    /** Adds the two-card hands that the new hand of a free split can become. Resplits are too rare to count. */
    private void addFreeHands(StartingHand pair, double frequency) {
        Card splitCard = pair.hand.example().first();
        for (int kind = 0; kind < values.kinds.count(); kind++) {
            double chance = values.shoe.chanceOfNext(pair.hand.cards, kind);
            HandComposition hand = values.hands.ofSplitHand(List.of(splitCard, values.kinds.card(kind)));
            boolean mayDraw = hand.handClass
                    .actionsAfterSplit(values.rules, splitCard, values.upCards)
                    .contains(Action.HIT);
            if (chance > 0 && mayDraw && add(hand, frequency * chance)) {
                pending.add(hand);
            }
        }
    }

    /** Shorter hands come first, so each has its whole frequency by the time that it passes it on. */
    private void passOnPendingHands() {
        while (!pending.isEmpty()) {
            HandComposition hand = pending.remove();
            passOnToLongerHands(hand, reached(Place.of(hand, shape)).getOrDefault(hand, 0.0), NOT_ALLOWED);
        }
    }

    /** Shares a hand's frequency among the hands that its next card makes, after a hit or a double. */
    private void passOnToLongerHands(HandComposition hand, double frequency, double splitValue) {
        if (hand.isOver()) {
            return;
        }
        boolean mayDouble = mayDouble(hand);
        double doubleValue = mayDouble ? bestPlay.value(hand, Action.DOUBLE) : NOT_ALLOWED;
        double hitValue = bestPlay.value(hand, Action.HIT);
        double standValue = hand.allows(Action.STAND) ? bestPlay.value(hand, Action.STAND) : NOT_ALLOWED;
        boolean hits = hitValue > Math.max(standValue, Math.max(doubleValue, splitValue));
        boolean doubles = doubleValue > Math.max(standValue, Math.max(hitValue, splitValue));
        double doubleFrequency = doubles ? frequency : WEIGHT_OF_MISTAKE * frequency;
        for (int kind = 0; kind < values.kinds.count(); kind++) {
            double chance = values.shoe.chanceOfNext(hand.cards, kind);
            if (chance > 0) {
                HandComposition next = values.hands.afterDrawing(hand, kind);
                if (hits && add(next, frequency * chance)) {
                    pending.add(next);
                }
                if (mayDouble && next.handClass.mayRescue) {
                    afterDoubling(Place.of(next, shape)).merge(next, doubleFrequency * chance, Double::sum);
                }
            }
        }
    }

    /** Adds to the frequency of a hand that has a decision to make, and returns whether it is such a hand and new. */
    private boolean add(HandComposition hand, double frequency) {
        if (hand.isOver()) {
            return false;
        }
        Map<HandComposition, Double> frequencies = reached(Place.of(hand, shape));
        boolean isNew = !frequencies.containsKey(hand);
        frequencies.merge(hand, frequency, Double::sum);
        return isNew;
    }
}
