package io.blackjack.simulation.compiled;

import static io.blackjack.simulation.compiled.RandomBatches.BATCH_SIZE;
import static io.blackjack.simulation.compiled.RandomBatches.FRACTION_BITS;
import static io.blackjack.simulation.compiled.RandomBatches.FRACTION_MASK;

import io.blackjack.engine.Dealer;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.Xoshiro;
import java.util.Arrays;

/**
 * A shoe of {@link CardClasses} that is shuffled only as deep as it is dealt. A forward Fisher-Yates shuffle fixes the
 * cards from the top down, so those below the cut card can wait until a round needs them.
 *
 * <p>The shuffle places the cards in {@link RandomBatches}. At an {@link InfiniteDeck}, each batch is drawn instead.
 */
final class LazyShoe {
    /** A fresh shoe is shuffled so many cards past the cut card, which is enough for most last rounds. */
    private static final int PAST_CUT_CARD = 7;

    private final Xoshiro random = new Xoshiro();
    private final int[] unshuffled;
    private final int[] cards;
    private final int cutCard;
    private final @Nullable CountTracker counter;
    private final @Nullable InfiniteDeck infiniteDeck;

    /** In how many ways a batch can be chosen, by the index at which it begins. */
    private final long[] batchChoices;

    /** How many fractions must be rejected to make those ways equally likely, by the same index. */
    private final long[] rejectedFractions;

    /** How many cards from the top lie in their final order. */
    private int shuffled;

    private int dealt;
    private int roundStart;

    /** Whether the discards were shuffled back in during this round. */
    private boolean refilled;

    /** Thrown when a round holds every card of the shoe and needs another. */
    static final class OutOfCards extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Makes a shoe that keeps the counter, if there is one, up to date with the order of its cards. */
    LazyShoe(Rules rules, CardClasses classes, @Nullable CountTracker counter) {
        this.counter = counter;
        unshuffled = rules.shoe().toList().stream().mapToInt(classes::classOf).toArray();
        infiniteDeck = rules.isInfinite() ? new InfiniteDeck(unshuffled) : null;
        cards = new int[rules.isInfinite() ? InfiniteDeck.SHOE_SIZE : unshuffled.length];
        cutCard = rules.isInfinite() ? InfiniteDeck.CUT_CARD : Dealer.cutCardDepth(rules);
        int size = unshuffled.length;
        batchChoices = new long[size];
        rejectedFractions = new long[size];
        for (int from = 0; from < size; from++) {
            batchChoices[from] = 1;
            for (int index = from; index < Math.min(from + BATCH_SIZE, size); index++) {
                batchChoices[from] *= size - index;
            }
            rejectedFractions[from] = RandomBatches.rejectedFractions(batchChoices[from]);
        }
    }

    /** Forgets every earlier shuffle, so that the cards to come depend on the seed and the stream alone. */
    void reset(long seed, long stream) {
        random.reset(seed, stream);
        System.arraycopy(unshuffled, 0, cards, 0, unshuffled.length);
        // This makes the first round shuffle.
        dealt = cutCard;
    }

    /** Shuffles if that is due, and marks where the round begins. */
    void startRound() {
        if (dealt >= cutCard || refilled) {
            shuffle();
        }
        roundStart = dealt;
    }

    /** Deals the first cards of a round, which can then be read from {@link #roundStart()} on. */
    void deal(int count) {
        if (hasShuffled(count)) {
            advance(count);
        } else {
            for (int card = 0; card < count; card++) {
                draw();
            }
        }
    }

    int draw() {
        if (dealt == shuffled) {
            shuffleFurther();
        }
        return cards[dealt++];
    }

    /** Returns whether so many more cards lie in their final order, and may be read before they are dealt. */
    boolean hasShuffled(int count) {
        return dealt + count <= shuffled;
    }

    /** Deals cards that the caller has already read. */
    void advance(int count) {
        dealt += count;
    }

    /** Returns how many cards have been dealt, which is also the index of the next. */
    int dealt() {
        return dealt;
    }

    /** Returns the index of the round's first card. A {@link #draw} that refills the shoe changes it. */
    int roundStart() {
        return roundStart;
    }

    /** Returns how many cards have been dealt when a shuffle becomes due. */
    int cutCard() {
        return cutCard;
    }

    int cardAt(int index) {
        return cards[index];
    }

    /** Returns the shoe's own array, which the caller must only read. */
    int[] cards() {
        return cards;
    }

    private void shuffle() {
        dealt = 0;
        shuffled = 0;
        refilled = false;
        while (shuffled < Math.min(cutCard + PAST_CUT_CARD, cards.length)) {
            placeBatch();
        }
        updateCounter(0);
    }

    private void shuffleFurther() {
        if (dealt == cards.length) {
            refillFromDiscards();
        }
        placeBatch();
        updateCounter(refilled ? 0 : dealt);
    }

    /** Moves the round's cards to the top, in the order dealt, and puts the discards under them to be shuffled. */
    private void refillFromDiscards() {
        if (roundStart == 0) {
            throw new OutOfCards();
        }
        int[] discards = Arrays.copyOf(cards, roundStart);
        dealt -= roundStart;
        System.arraycopy(cards, roundStart, cards, 0, dealt);
        System.arraycopy(discards, 0, cards, dealt, discards.length);
        shuffled = dealt;
        roundStart = 0;
        refilled = true;
    }

    private void updateCounter(int from) {
        if (counter != null) {
            counter.update(cards, from, shuffled);
        }
    }

    private void placeBatch() {
        int from = shuffled;
        if (infiniteDeck == null) {
            shuffleBatch(from);
        } else {
            infiniteDeck.drawBatch(cards, from, random);
        }
        shuffled = Math.min(from + BATCH_SIZE, cards.length);
    }

    private void shuffleBatch(int from) {
        long fraction = RandomBatches.fairFraction(random, batchChoices[from], rejectedFractions[from]);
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
