package io.blackjack.analysis;

import static io.blackjack.BlackjackException.Code.SHOE_TOO_SHORT;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.CardCounts;
import io.blackjack.engine.CardKinds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The cards that an analysis draws from. What has been drawn is a <i>draw set</i>: a long with five bits to count each
 * kind and, above them, the size. Such sets add as numbers, and serve as keys.
 */
final class Pool {
    private static final int BITS = 5;
    private static final int SIZE_AT = BITS * CardKinds.COUNT;

    /** Whole numbers, except in a {@link #tilted} pool. */
    private final double[] counts;

    private final int size;

    Pool(CardCounts cards) {
        this(IntStream.of(CardKinds.of(cards)).asDoubleStream().toArray(), cards.total());
    }

    private Pool(double[] counts, int size) {
        this.counts = counts;
        this.size = size;
    }

    Pool without(int kind) {
        double[] fewer = counts.clone();
        fewer[kind]--;
        return new Pool(fewer, size - 1);
    }

    /** As many cards, but with each kind's share multiplied by e to the power of the tilt times its tag. */
    Pool tilted(double[] tags, double tilt) {
        double[] shares = IntStream.range(0, CardKinds.COUNT)
                .mapToDouble(kind -> counts[kind] * Math.exp(tilt * tags[kind]))
                .toArray();
        double sum = DoubleStream.of(shares).sum();
        return new Pool(DoubleStream.of(shares).map(share -> share * size / sum).toArray(), size);
    }

    /** The mean over its cards of a figure for each kind. */
    double mean(IntToDoubleFunction byKind) {
        return IntStream.range(0, CardKinds.COUNT)
                        .mapToDouble(kind -> counts[kind] * byKind.applyAsDouble(kind))
                        .sum()
                / size;
    }

    boolean holds(long drawn) {
        return IntStream.range(0, CardKinds.COUNT).allMatch(kind -> left(drawn, kind) >= 0);
    }

    /** The draw set of one card. */
    static long one(int kind) {
        return (1L << (BITS * kind)) + (1L << SIZE_AT);
    }

    static int count(long drawn, int kind) {
        return (int) (drawn >>> (BITS * kind)) & ((1 << BITS) - 1);
    }

    static int size(long drawn) {
        return (int) (drawn >>> SIZE_AT);
    }

    /** One card for each in the set. */
    static List<Card> cards(long drawn) {
        List<Card> cards = new ArrayList<>();
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            cards.addAll(Collections.nCopies(count(drawn, kind), CardKinds.card(kind)));
        }
        return cards;
    }

    static BlackjackException tooShort() {
        return new BlackjackException(
                SHOE_TOO_SHORT,
                "The unseen cards could run out before this hand is finished, so it has no exact value. Ask with more"
                        + " cards in the shoe.");
    }

    double left(long drawn, int kind) {
        return counts[kind] - count(drawn, kind);
    }

    int left(long drawn) {
        return size - size(drawn);
    }

    /** The chance that the next card is of a kind. */
    double chance(long drawn, int kind) {
        if (left(drawn) == 0) {
            throw tooShort();
        }
        return left(drawn, kind) / left(drawn);
    }
}
