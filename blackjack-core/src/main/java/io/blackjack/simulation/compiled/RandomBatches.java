package io.blackjack.simulation.compiled;

import io.blackjack.simulation.run.Xoshiro;

/**
 * Lets one random number choose a whole batch of cards, by the method of Brackett-Rozinsky and Lemire. The number is
 * read as a fraction between 0 and 1. Multiplying it by the number of cards to choose from gives a whole part, which is
 * the choice, and a new fraction for the next card.
 */
final class RandomBatches {
    /** A fraction of so many bits can be multiplied by any number of cards up to 512 within 64 bits. */
    static final int FRACTION_BITS = 55;

    static final long FRACTION_MASK = (1L << FRACTION_BITS) - 1;

    /** Five of 416 cards can be chosen in far fewer than 2^55 ways, so few random numbers are rejected. */
    static final int BATCH_SIZE = 5;

    private RandomBatches() {}

    /** Returns how many fractions must be rejected to make so many choices equally likely. */
    static long rejectedFractions(long choices) {
        return (1L << FRACTION_BITS) % choices;
    }

    /** Returns a fraction that picks one of so many choices without bias, given their {@link #rejectedFractions}. */
    static long fairFraction(Xoshiro random, long choices, long rejected) {
        long fraction;
        do {
            fraction = random.next() >>> (Long.SIZE - FRACTION_BITS);
        } while (((fraction * choices) & FRACTION_MASK) < rejected);
        return fraction;
    }
}
