package io.blackjack.cards.shuffle;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * A list of cards that is shuffled only as deep as anybody has looked, since a round may use just a few cards of a
 * shoe. A forward Fisher-Yates shuffle settles the cards from the top down, so the order is that of a whole shuffle.
 */
public final class LazyShuffle<E> extends AbstractList<E> implements RandomAccess {
    /** Cards are settled in batches of this many, so that the lock is not taken for each. */
    private static final int BATCH = 8;

    private final Object[] cards;

    private final ShuffleRandom random;

    /** This many cards from the top never move again, which lets any thread read them without the lock. */
    private volatile int settled;

    public LazyShuffle(List<E> unshuffled, ShuffleRandom random) {
        cards = unshuffled.toArray();
        this.random = random;
    }

    @Override
    @SuppressWarnings("unchecked") // The array holds only what the constructor was given.
    public E get(int index) {
        if (index >= settled) {
            shuffleDownTo(index);
        }
        return (E) cards[index];
    }

    @Override
    public int size() {
        return cards.length;
    }

    private synchronized void shuffleDownTo(int index) {
        int endOfBatch = Math.min((index / BATCH + 1) * BATCH, cards.length);
        int place = settled;
        while (place < endOfBatch) {
            int other = place + random.below(cards.length - place);
            Object drawn = cards[other];
            cards[other] = cards[place];
            cards[place] = drawn;
            place++;
        }
        settled = place;
    }
}
