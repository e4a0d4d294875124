package io.blackjack.simulation.compiled;

import static io.blackjack.simulation.compiled.RandomBatches.BATCH_SIZE;
import static io.blackjack.simulation.compiled.RandomBatches.FRACTION_BITS;
import static io.blackjack.simulation.compiled.RandomBatches.FRACTION_MASK;

import io.blackjack.simulation.run.Xoshiro;

/**
 * Fills a {@link LazyShoe} by drawing every card from a whole deck. The shoe is then only a buffer. Its cut card
 * says when to fill it again, and changes no odds.
 */
final class InfiniteDeck {
    static final int CUT_CARD = 60 * BATCH_SIZE;

    /**
     * The room behind the cut card, so that no round runs out. Nine spots that are each split to four, and the dealer,
     * make 37 hands, and under a built-in scoring no hand has more than 21 cards.
     */
    private static final int LONGEST_ROUND = 160 * BATCH_SIZE;

    static final int SHOE_SIZE = CUT_CARD + LONGEST_ROUND;

    private final int[] deck;
    private final long batchChoices;
    private final long rejected;

    InfiniteDeck(int[] deck) {
        this.deck = deck;
        long choices = 1;
        for (int step = 0; step < BATCH_SIZE; step++) {
            choices *= deck.length;
        }
        batchChoices = choices;
        rejected = RandomBatches.rejectedFractions(choices);
    }

    /** Draws the batch of cards that begins at an index. */
    void drawBatch(int[] cards, int from, Xoshiro random) {
        long fraction = RandomBatches.fairFraction(random, batchChoices, rejected);
        for (int step = 0; step < BATCH_SIZE; step++) {
            long product = fraction * deck.length;
            cards[from + step] = deck[(int) (product >>> FRACTION_BITS)];
            fraction = product & FRACTION_MASK;
        }
    }
}
