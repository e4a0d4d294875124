package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import java.util.List;

/**
 * Packs a collection of cards, without their order or suits, into a {@code long}. Some bits count each kind, and the
 * bits above those count all the cards. The first five kinds have room for more copies, so {@link CardKinds} puts first
 * those of which a hand can hold many. Two collections are therefore joined by adding their numbers, and equal
 * collections have equal numbers, which makes them cheap keys. Every {@code long} in this package that stands for cards
 * is packed in this way.
 */
final class PackedCards {
    static final long NONE = 0;

    private static final int[] BITS = {5, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4};
    private static final int[] SHIFTS = {0, 5, 10, 15, 20, 25, 29, 33, 37, 41, 45, 49, 53};
    private static final int SIZE_SHIFT = 57;

    private PackedCards() {}

    /** Packs one card of a kind. */
    static long one(int kind) {
        return (1L << SHIFTS[kind]) + (1L << SIZE_SHIFT);
    }

    static long of(CardKinds kinds, List<Card> cards) {
        long packed = NONE;
        for (Card card : cards) {
            packed += one(kinds.of(card.rank()));
        }
        return packed;
    }

    static int count(long packed, int kind) {
        return (int) (packed >>> SHIFTS[kind]) & ((1 << BITS[kind]) - 1);
    }

    static int size(long packed) {
        return (int) (packed >>> SIZE_SHIFT);
    }
}
