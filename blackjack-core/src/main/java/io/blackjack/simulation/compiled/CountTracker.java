package io.blackjack.simulation.compiled;

import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.ShoeCount;
import java.util.Arrays;

/**
 * Gives a {@link ShoeCount} at any depth of a {@link LazyShoe}, by a lookup and a multiplication.
 *
 * <p>Tags and running counts are held in halves, so that they are whole numbers. A true count is the running count
 * divided by the decks unseen. Division is slow, so the running count is multiplied by a factor instead, which is
 * worked out beforehand for each depth as a fixed-point number.
 */
final class CountTracker {
    /** A factor has so many bits after its binary point. */
    private static final int FRACTION_BITS = 32;

    private static final long ONE_HALF = 1L << (FRACTION_BITS - 1);

    /**
     * Factors are rounded down, so a product that should be whole can fall just short, by less than 2^17. This margin
     * makes up for that. A product that should not be whole is at least 2^32 / 416 short, and stays so.
     */
    private static final long ROUNDING_MARGIN = 1 << 20;

    /** The tag of each class of cards. */
    private final int[] tags;

    /** The running count, by the number of cards dealt. */
    private final int[] runningCounts;

    /** What turns a running count in halves into the count, by the number of cards seen. */
    private final long[] factors;

    CountTracker(Rules rules, CardClasses classes, ShoeCount count) {

        tags = new int[classes.count()];
        Arrays.setAll(
                tags,
                card -> count.tag(CardKinds.STANDARD.of(classes.sample(card).rank())));

        Pile fullShoe = rules.shoe();
        int size = fullShoe.total();
        runningCounts = new int[size + 1];
        runningCounts[0] = count.running(fullShoe);

        factors = new long[size + 1];
        Arrays.setAll(factors, seen -> count.isRunning() ? ONE_HALF : trueCountFactor(count.halfDeck(), size - seen));
    }

    /** Takes note of the cards from one index up to another, which now lie in their final order. */
    void update(int[] cards, int from, int to) {
        int runningCount = runningCounts[from];
        for (int index = from; index < to; index++) {
            runningCount += tags[cards[index]];
            runningCounts[index + 1] = runningCount;
        }
    }

    /** Returns the count once so many cards have been dealt and seen. */
    int countAt(int dealt) {
        return toCount(runningCounts[dealt], dealt);
    }

    /** Returns the count once so many cards have been dealt, of which one lies face down. */
    int countWithout(int holeCard, int dealt) {
        return toCount(runningCounts[dealt] - tags[holeCard], dealt - 1);
    }

    private int toCount(int runningCount, int seen) {
        return (int) ((runningCount * factors[seen] + ROUNDING_MARGIN) >> FRACTION_BITS);
    }

    private static long trueCountFactor(long halfDeck, int unseen) {
        return unseen == 0 ? 0 : (halfDeck << FRACTION_BITS) / unseen;
    }
}
