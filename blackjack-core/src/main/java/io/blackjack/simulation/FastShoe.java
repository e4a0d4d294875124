package io.blackjack.simulation;

import io.blackjack.engine.Dealer;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import java.util.Arrays;

/**
 * A shoe of {@link Faces} that is shuffled only as deep as it is dealt. A forward Fisher-Yates fixes the cards from the
 * top down, so the rest can wait.
 */
final class FastShoe {
    /** A fraction of so many bits, times any bound up to 512, still fits a word. */
    private static final int BITS = 55;

    private static final long FRACTION = (1L << BITS) - 1;

    /** How many cards one random word places. 416 to the fifth is so far below 2^55 that few words are rejected. */
    private static final int BATCH = 5;

    /** How far past the cut card a fresh shoe is shuffled: enough for every deal, and for most rounds. */
    private static final int MARGIN = 7;

    final int[] cards;
    final int cut;

    private final Xoshiro random = new Xoshiro();
    private final int[] unshuffled;
    private final @Nullable Counter counter;

    /** For the batch that starts at each depth: how many ways it can fall, and how many words would bias it. */
    private final long[] ways;

    private final long[] surplus;

    private int shuffled;
    private int dealt;
    private int roundStart;
    private boolean refilled;

    /** Thrown for a round that holds every card and needs another. */
    static final class OutOfCards extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    FastShoe(Rules rules, Faces faces, @Nullable Counter counter) {
        this.counter = counter;
        unshuffled = rules.shoe().toList().stream().mapToInt(faces::of).toArray();
        cards = unshuffled.clone();
        cut = Dealer.cutCardDepth(rules);
        ways = new long[cards.length];
        surplus = new long[cards.length];
        for (int from = 0; from < cards.length; from++) {
            ways[from] = 1;
            for (int place = from; place < Math.min(from + BATCH, cards.length); place++) {
                ways[from] *= cards.length - place;
            }
            surplus[from] = (FRACTION + 1) % ways[from];
        }
    }

    /** Forgets every earlier shoe, so that a chunk depends on its seed and number alone. */
    void start(long seed, long chunk) {
        random.start(seed, chunk);
        System.arraycopy(unshuffled, 0, cards, 0, cards.length);
        dealt = cut;
    }

    void startRound() {
        if (dealt >= cut || refilled) {
            shuffle();
        }
        roundStart = dealt;
    }

    void shuffle() {
        dealt = 0;
        shuffled = 0;
        refilled = false;
        while (shuffled < Math.min(cut + MARGIN, cards.length)) {
            shuffleBatch();
        }
        countFrom(0);
    }

    /** Deals cards that then lie from {@link #roundStart} on. */
    void deal(int count) {
        if (hasReady(count)) {
            dealt += count;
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

    /** Whether so many more cards lie in their final order, and may be looked at before they are dealt. */
    boolean hasReady(int count) {
        return dealt + count <= shuffled;
    }

    void skip(int count) {
        dealt += count;
    }

    int dealt() {
        return dealt;
    }

    int roundStart() {
        return roundStart;
    }

    int faceAt(int place) {
        return cards[place];
    }

    private void shuffleFurther() {
        if (dealt == cards.length) {
            if (roundStart == 0) {
                throw new OutOfCards();
            }
            // The round's cards go to the top, as dealt, and the discards lie under them to be shuffled.
            int[] discards = Arrays.copyOf(cards, roundStart);
            dealt -= roundStart;
            System.arraycopy(cards, roundStart, cards, 0, dealt);
            System.arraycopy(discards, 0, cards, dealt, discards.length);
            shuffled = dealt;
            roundStart = 0;
            refilled = true;
        }
        shuffleBatch();
        countFrom(refilled ? 0 : dealt);
    }

    private void countFrom(int place) {
        if (counter != null) {
            counter.follow(cards, place, shuffled);
        }
    }

    /**
     * Takes several bounded draws from one word, as Brackett-Rozinsky and Lemire describe: read the word as a fraction,
     * and each multiplication by a bound lifts out one draw and leaves a fraction for the next.
     */
    private void shuffleBatch() {
        int from = shuffled;
        long fraction;
        do {
            fraction = random.next() >>> (Long.SIZE - BITS);
        } while (((fraction * ways[from]) & FRACTION) < surplus[from]);
        // A loop of constant length is unrolled, where one up to a computed end is not.
        for (int step = 0; step < BATCH; step++) {
            int place = from + step;
            if (place < cards.length) {
                long product = fraction * (cards.length - place);
                int other = place + (int) (product >>> BITS);
                fraction = product & FRACTION;
                int card = cards[other];
                cards[other] = cards[place];
                cards[place] = card;
            }
        }
        shuffled = Math.min(from + BATCH, cards.length);
    }
}
