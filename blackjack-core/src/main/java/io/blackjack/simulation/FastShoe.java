package io.blackjack.simulation;

import io.blackjack.cards.Cards;
import io.blackjack.internal.Dealer;
import io.blackjack.internal.Kinds;
import io.blackjack.rules.Rules;
import java.util.Arrays;

/**
 * A shoe of card kinds that is shuffled only as deep as it is dealt. A forward Fisher-Yates fixes the cards from the
 * top down, so the rest can wait.
 */
final class FastShoe {
    /** How many cards one random word places. 416 to the sixth leaves 63 bits room enough to reject rarely. */
    private static final int BATCH = 6;

    private final Xoshiro random = new Xoshiro();
    private final byte[] cards;
    private final int cut;

    /** For the batch that starts at each depth: how many ways it can fall, and how many words would bias it. */
    private final long[] ways;

    private final long[] surplus;

    private int shuffled;
    private int dealt;
    private int roundStart;
    private boolean refilled;

    FastShoe(Rules rules) {
        cards = new byte[rules.decks() * Cards.deck().size()];
        int depth = 0;
        while (!Dealer.reachedCutCard(rules, depth)) {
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
            surplus[from] = Long.remainderUnsigned(Long.MIN_VALUE, ways[from]);
        }
    }

    /** Forgets every earlier shoe, so that a chunk depends on its seed and number alone. */
    void start(long seed, long chunk) {
        random.start(seed, chunk);
        for (int place = 0; place < cards.length; place++) {
            cards[place] = (byte)
                    Kinds.of(Cards.deck().get(place % Cards.deck().size()).rank());
        }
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
        do {
            shuffleBatch();
        } while (shuffled < cut);
    }

    int draw() {
        if (dealt == shuffled) {
            shuffleFurther();
        }
        return cards[dealt++];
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

    int kindAt(int place) {
        return cards[place];
    }

    private void shuffleFurther() {
        if (dealt == cards.length) {
            // The round's cards go to the top, as dealt, and the discards lie under them to be shuffled.
            byte[] discards = Arrays.copyOf(cards, roundStart);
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
            fraction = random.next() >>> 1;
        } while (((fraction * ways[from]) & Long.MAX_VALUE) < surplus[from]);
        shuffled = Math.min(from + BATCH, cards.length);
        for (int place = from; place < shuffled; place++) {
            int bound = cards.length - place;
            int other = place + (int) Math.multiplyHigh(fraction, 2L * bound);
            fraction = (fraction * bound) & Long.MAX_VALUE;
            byte card = cards[other];
            cards[other] = cards[place];
            cards[place] = card;
        }
    }
}
