package io.blackjack.analysis.solver;

import static io.blackjack.BlackjackException.Code.SHOE_TOO_SHORT;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How many cards of each kind an analysis draws from. It never changes as cards are drawn: each question takes the
 * cards that have been removed so far, as {@link PackedCards}. At an infinite deck the counts are only proportions, and
 * the removed cards make no difference.
 */
final class ShoeComposition {
    /** The counts are whole numbers, except in a {@link #tilted} shoe. */
    private final double[] counts;

    private final CardKinds kinds;
    private final int size;

    private final boolean isInfinite;

    ShoeComposition(Rules rules, CardKinds kinds, Pile cards) {
        this(kinds, asDoubles(kinds.of(cards)), cards.total(), rules.isInfinite());
    }

    private ShoeComposition(CardKinds kinds, double[] counts, int size, boolean isInfinite) {
        this.kinds = kinds;
        this.counts = counts;
        this.size = size;
        this.isInfinite = isInfinite;
    }

    /** Returns the refusal for a shoe that could run out. */
    static BlackjackException tooShort() {
        return new BlackjackException(SHOE_TOO_SHORT, "refusal.shoe-too-short", Detail.why("too-few-cards"));
    }

    ShoeComposition withoutOne(int kind) {
        if (isInfinite) {
            return this;
        }
        double[] fewer = counts.clone();
        fewer[kind]--;
        return new ShoeComposition(kinds, fewer, size - 1, false);
    }

    ShoeComposition plus(List<Card> cards) {
        if (isInfinite) {
            return this;
        }
        double[] more = counts.clone();
        cards.forEach(card -> more[kinds.of(card.rank())]++);
        return new ShoeComposition(kinds, more, size + cards.size(), false);
    }

    /**
     * Returns a shoe of the same size in which each kind's share is multiplied by {@code exp(tilt * tag)}. A positive
     * tilt makes it richer in the cards with high tags.
     */
    ShoeComposition tilted(double[] tags, double tilt) {
        double[] shares = IntStream.range(0, counts.length)
                .mapToDouble(kind -> counts[kind] * Math.exp(tilt * tags[kind]))
                .toArray();
        double sum = DoubleStream.of(shares).sum();
        return new ShoeComposition(
                kinds, DoubleStream.of(shares).map(share -> share * size / sum).toArray(), size, isInfinite);
    }

    /** Returns the mean, over all the cards, of a figure that depends on a card's kind. */
    double mean(IntToDoubleFunction figureOfKind) {
        double sum = IntStream.range(0, counts.length)
                .mapToDouble(kind -> counts[kind] * figureOfKind.applyAsDouble(kind))
                .sum();
        return sum / size;
    }

    boolean contains(long cards) {
        return IntStream.range(0, counts.length).allMatch(kind -> has(PackedCards.count(cards, kind), kind));
    }

    /** Returns the cards that the shoe lacks once some have been removed, which at an infinite deck are none. */
    long missing(long removed) {
        return isInfinite ? PackedCards.NONE : removed;
    }

    double remaining(long removed, int kind) {
        return counts[kind] - PackedCards.count(missing(removed), kind);
    }

    int remaining(long removed) {
        return size - PackedCards.size(missing(removed));
    }

    /** Returns the chance that the next card is of a kind, and refuses if there is no next card. */
    double chanceOfNext(long removed, int kind) {
        if (remaining(removed) == 0) {
            throw tooShort();
        }
        return remaining(removed, kind) / remaining(removed);
    }

    /** Returns the chance that the first cards are of the kinds of these two or fewer, in any order. */
    double chanceOfDealing(List<Card> cards) {
        double chance = 1;
        long dealt = PackedCards.NONE;
        for (Card card : cards) {
            int kind = kinds.of(card.rank());
            int orders = dealt == PackedCards.NONE || dealt == PackedCards.one(kind) ? 1 : 2;
            chance *= orders * Math.max(0, chanceOfNext(dealt, kind));
            dealt += PackedCards.one(kind);
        }
        return chance;
    }

    private boolean has(int copies, int kind) {
        return copies <= counts[kind] || (isInfinite && counts[kind] > 0);
    }

    private static double[] asDoubles(int[] counts) {
        double[] doubles = new double[counts.length];
        Arrays.setAll(doubles, kind -> counts[kind]);
        return doubles;
    }
}
