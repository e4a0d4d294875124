package io.blackjack.simulation;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.ScoringStrategy;
import java.util.Arrays;
import java.util.List;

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

    private final Xoshiro random = new Xoshiro();
    private final int[] unshuffled;
    private final int[] cards;
    private final int cut;

    /** For the batch that starts at each depth: how many ways it can fall, and how many words would bias it. */
    private final long[] ways;

    private final long[] surplus;

    private int shuffled;
    private int dealt;
    private int roundStart;
    private boolean refilled;

    FastShoe(Rules rules, Faces faces) {
        unshuffled = rules.shoe().toList().stream().mapToInt(faces::of).toArray();
        cards = unshuffled.clone();
        int depth = 0;
        while (!Dealer.reachedCutCard(rules, depth, cards.length)) {
            depth++;
        }
        cut = depth;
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

    /**
     * Whether every deal finds its four cards, and every round enough in the whole shoe. A hand holds less than 32
     * points.
     */
    static boolean isLongEnough(Rules rules) {
        List<Card> cards = rules.shoe().toList();
        return Dealer.reachedCutCard(rules, cards.size() - 3, cards.size())
                && ScoringStrategy.acesLow().score(cards).total() >= 32 * (rules.maxHands() + 1);
    }

    /** Forgets every earlier shoe, so that a chunk depends on its seed and number alone. */
    void start(long seed, long chunk) {
        random.start(seed, chunk);
        System.arraycopy(unshuffled, 0, cards, 0, cards.length);
        dealt = cut;
    }

    /** Returns whether the round begins a fresh shoe, which then lies in its final order down to the cut card. */
    boolean startRound() {
        boolean due = dealt >= cut || refilled;
        if (due) {
            shuffle();
        }
        roundStart = dealt;
        return due;
    }

    void shuffle() {
        dealt = 0;
        shuffled = 0;
        refilled = false;
        while (shuffled < Math.min(cut + MARGIN, cards.length)) {
            shuffleBatch();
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

    int size() {
        return cards.length;
    }

    int cut() {
        return cut;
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
