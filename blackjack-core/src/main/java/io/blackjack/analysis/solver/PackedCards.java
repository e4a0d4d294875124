package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import java.util.List;

/**
 * Packs a collection of cards, without their order or suits, into a {@code long}. Five bits count each kind, and the
 * bits above those count all the cards. Two collections are therefore joined by adding their numbers, and equal
 * collections have equal numbers, which makes them cheap keys. Every {@code long} in this package that stands for cards
 * is packed in this way.
 */
final class PackedCards {
    static final long NONE = 0;

    private static final int BITS_PER_KIND = 5;
    private static final int KIND_MASK = (1 << BITS_PER_KIND) - 1;
    private static final int SIZE_SHIFT = BITS_PER_KIND * CardKinds.COUNT;

    private PackedCards() {}

    /** Packs one card of a kind. */
    static long one(int kind) {
        return (1L << (BITS_PER_KIND * kind)) + (1L << SIZE_SHIFT);
    }

    static long of(List<Card> cards) {
        long packed = NONE;
        for (Card card : cards) {
            packed += one(CardKinds.of(card.rank()));
        }
        return packed;
    }

    static int count(long packed, int kind) {
        return (int) (packed >>> (BITS_PER_KIND * kind)) & KIND_MASK;
    }

    static int size(long packed) {
        return (int) (packed >>> SIZE_SHIFT);
    }
}
