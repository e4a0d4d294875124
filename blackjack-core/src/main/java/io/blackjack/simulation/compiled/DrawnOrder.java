package io.blackjack.simulation.compiled;

import io.blackjack.simulation.run.Xoshiro;

/**
 * Fills a shoe from an infinite deck, by drawing every card from the whole deck. The shoe is then only a buffer. Its cut
 * card says when to fill it again, and changes no odds.
 */
final class DrawnOrder extends CardOrder {
    private static final int CUT_CARD = 60 * BATCH_SIZE;

    /**
     * The room behind the cut card, so that no round runs out. Nine spots that are each split to four, and the dealer,
     * make 37 hands, and under a built-in scoring no hand has more than 21 cards.
     */
    private static final int LONGEST_ROUND = 160 * BATCH_SIZE;

    private final int[] deck;
    private final long batchChoices;
    private final long rejected;

    DrawnOrder(int[] deck) {
        this.deck = deck;
        long choices = 1;
        for (int step = 0; step < BATCH_SIZE; step++) {
            choices *= deck.length;
        }
        batchChoices = choices;
        rejected = rejectedFractions(choices);
    }

    @Override
    int size() {
        return CUT_CARD + LONGEST_ROUND;
    }

    @Override
    int cutCard() {
        return CUT_CARD;
    }

    @Override
    void reset(int[] cards) {
        // A draw never depends on what the shoe held before.
    }

    @Override
    void placeBatch(int[] cards, int from, Xoshiro random) {
        long fraction = fairFraction(random, batchChoices, rejected);
        for (int step = 0; step < BATCH_SIZE; step++) {
            long product = fraction * deck.length;
            cards[from + step] = deck[(int) (product >>> FRACTION_BITS)];
            fraction = product & FRACTION_MASK;
        }
    }
}
