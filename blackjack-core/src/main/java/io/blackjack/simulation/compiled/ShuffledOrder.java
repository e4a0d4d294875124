package io.blackjack.simulation.compiled;

import io.blackjack.simulation.run.Xoshiro;

/** Orders a finite shoe by a forward Fisher-Yates shuffle, which fixes the cards from the top down. */
final class ShuffledOrder extends CardOrder {
    private final int[] unshuffled;
    private final int cutCard;

    /** In how many ways a batch can be chosen, by the index at which it begins. */
    private final long[] batchChoices;

    /** The {@link #rejectedFractions} of those ways, by the same index. */
    private final long[] rejected;

    ShuffledOrder(int[] unshuffled, int cutCard) {
        this.unshuffled = unshuffled;
        this.cutCard = cutCard;
        int size = unshuffled.length;
        batchChoices = new long[size];
        rejected = new long[size];
        for (int from = 0; from < size; from++) {
            batchChoices[from] = 1;
            for (int index = from; index < Math.min(from + BATCH_SIZE, size); index++) {
                batchChoices[from] *= size - index;
            }
            rejected[from] = rejectedFractions(batchChoices[from]);
        }
    }

    @Override
    int size() {
        return unshuffled.length;
    }

    @Override
    int cutCard() {
        return cutCard;
    }

    @Override
    void reset(int[] cards) {
        System.arraycopy(unshuffled, 0, cards, 0, cards.length);
    }

    @Override
    void placeBatch(int[] cards, int from, Xoshiro random) {
        long fraction = fairFraction(random, batchChoices[from], rejected[from]);
        // The JIT compiler unrolls a loop of constant length, but not one that runs up to a computed end.
        for (int step = 0; step < BATCH_SIZE; step++) {
            int index = from + step;
            if (index < cards.length) {
                long product = fraction * (cards.length - index);
                int chosen = index + (int) (product >>> FRACTION_BITS);
                fraction = product & FRACTION_MASK;
                int card = cards[chosen];
                cards[chosen] = cards[index];
                cards[index] = card;
            }
        }
    }
}
