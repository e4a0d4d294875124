package io.blackjack.simulation;

import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Counting;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Computes Pearson's correlation between two figures that each of the {@link CardKinds#STANDARD} kinds has, over a
 * shoe's cards.
 */
final class ShoeCorrelation {
    private ShoeCorrelation() {}

    /** Returns the correlation, or 0 if either figure is the same for all cards. */
    static double between(Pile shoe, IntToDoubleFunction x, IntToDoubleFunction y) {
        int[] cards = CardKinds.STANDARD.of(shoe);
        double variances = scaledCovariance(cards, x, x) * scaledCovariance(cards, y, y);
        return variances > 0 ? scaledCovariance(cards, x, y) / Math.sqrt(variances) : 0;
    }

    /** Returns the covariance times the square of the number of cards. That factor cancels out of a correlation. */
    private static double scaledCovariance(int[] cards, IntToDoubleFunction x, IntToDoubleFunction y) {
        double sumOfX = 0;
        double sumOfY = 0;
        double sumOfProducts = 0;
        for (int kind = 0; kind < Counting.TAGS; kind++) {
            sumOfX += cards[kind] * x.applyAsDouble(kind);
            sumOfY += cards[kind] * y.applyAsDouble(kind);
            sumOfProducts += cards[kind] * x.applyAsDouble(kind) * y.applyAsDouble(kind);
        }
        return IntStream.of(cards).sum() * sumOfProducts - sumOfX * sumOfY;
    }
}
