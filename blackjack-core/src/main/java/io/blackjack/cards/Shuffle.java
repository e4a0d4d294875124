package io.blackjack.cards;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * Cards in the order of a forward Fisher-Yates shuffle. That fixes them from the top down, so it goes only as deep as
 * anybody has looked.
 */
final class Shuffle extends AbstractList<Card> implements RandomAccess {
    private static final int AT_A_TIME = 8;

    private final Object[] cards;
    private final Draws draws;

    /** The cards above it never move again, which lets any thread read them without the lock. */
    private volatile int fixed;

    Shuffle(List<Card> unshuffled, Draws draws) {
        cards = unshuffled.toArray();
        this.draws = draws;
    }

    @Override
    public Card get(int index) {
        if (index >= fixed) {
            shuffleDownTo(index);
        }
        return (Card) cards[index];
    }

    @Override
    public int size() {
        return cards.length;
    }

    private synchronized void shuffleDownTo(int index) {
        int place = fixed;
        for (int end = Math.min((index / AT_A_TIME + 1) * AT_A_TIME, cards.length); place < end; place++) {
            int other = place + draws.below(cards.length - place);
            Object drawn = cards[other];
            cards[other] = cards[place];
            cards[place] = drawn;
        }
        fixed = place;
    }
}
