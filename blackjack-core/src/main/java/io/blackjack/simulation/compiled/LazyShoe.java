package io.blackjack.simulation.compiled;

import io.blackjack.engine.Dealer;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.Xoshiro;
import java.util.Arrays;

/**
 * A shoe of {@link CardClasses} that is shuffled only as deep as it is dealt. Its {@link CardOrder} fixes the cards from
 * the top down, so those below the cut card can wait until a round needs them. At an infinite deck, to shuffle is to
 * draw new cards.
 */
final class LazyShoe {
    /** A fresh shoe is shuffled so many cards past the cut card, which is enough for most last rounds. */
    private static final int PAST_CUT_CARD = 7;

    private final Xoshiro random = new Xoshiro();
    private final CardOrder order;
    private final int[] cards;
    private final int cutCard;
    private final @Nullable CountTracker counter;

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
        int[] fullShoe = rules.shoe().toList().stream().mapToInt(classes::classOf).toArray();
        order = rules.isInfinite() ? new DrawnOrder(fullShoe) : new ShuffledOrder(fullShoe, Dealer.cutCardDepth(rules));
        cards = new int[order.size()];
        cutCard = order.cutCard();
    }

    /** Forgets every earlier shuffle, so that the cards to come depend on the seed and the stream alone. */
    void reset(long seed, long stream) {
        random.reset(seed, stream);
        order.reset(cards);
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
            shuffleBatch();
        }
        updateCounter(0);
    }

    private void shuffleFurther() {
        if (dealt == cards.length) {
            refillFromDiscards();
        }
        shuffleBatch();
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

    private void shuffleBatch() {
        order.placeBatch(cards, shuffled, random);
        shuffled = Math.min(shuffled + CardOrder.BATCH_SIZE, cards.length);
    }
}
