package io.blackjack.analysis.solver;

import io.blackjack.analysis.solver.CountDistribution.SeenCards;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Remembers {@link CountDistribution#shoeWeightsByCount} for one way of betting. The weights are slow to work out, and
 * the cells of a chart have most of their seen cards in common.
 */
final class ShoeWeights {
    private final CountDistribution counts;
    private final IntUnaryOperator betByCount;
    private final Map<SeenCards, double[][]> bySeenCards = new HashMap<>();

    ShoeWeights(CountDistribution counts, IntUnaryOperator betByCount) {
        this.counts = counts;
        this.betByCount = betByCount;
    }

    double[][] byCountAndShoe(SeenCards seen) {
        return bySeenCards.computeIfAbsent(seen, key -> counts.shoeWeightsByCount(seen, betByCount));
    }
}
