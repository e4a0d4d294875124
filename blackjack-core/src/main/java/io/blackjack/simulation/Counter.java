package io.blackjack.simulation;

import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Rules;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Keeps a {@link Count} on the fast path: the count at any place in a shoe, by a lookup and a multiplication. */
final class Counter {
    private static final int BITS = 32;

    /** Above any error of the rounded scales, and below the least that a true count can lie under a whole number. */
    private static final long NUDGE = 1 << 20;

    /** By face, in halves. */
    private final int[] tags;

    /** The running count of the cards above each place in the shoe. */
    private final int[] running;

    /** What turns a running count into the count, by the number of cards seen. */
    private final long[] scales;

    Counter(Rules rules, Faces faces, Count count) {
        int size = rules.shoe().byRank().total();
        tags = IntStream.range(0, faces.count())
                .map(face -> count.halves(CardKinds.of(faces.card(face).rank())))
                .toArray();
        running = new int[size + 1];
        running[0] = count.startHalves(rules);
        long halfDeck = size / rules.decks() / 2;
        scales = LongStream.rangeClosed(0, size)
                .map(seen ->
                        count.isRunning() ? 1L << (BITS - 1) : seen == size ? 0 : (halfDeck << BITS) / (size - seen))
                .toArray();
    }

    /** Takes note of the cards between two places, which now lie in their final order. */
    void follow(int[] cards, int from, int to) {
        int count = running[from];
        for (int place = from; place < to; place++) {
            count += tags[cards[place]];
            running[place + 1] = count;
        }
    }

    /** The count once all the cards above a place are seen. */
    int at(int place) {
        return (int) ((running[place] * scales[place] + NUDGE) >> BITS);
    }

    /** The same while one of them is face down. */
    int at(int place, int hiddenFace) {
        return (int) (((running[place] - tags[hiddenFace]) * scales[place - 1] + NUDGE) >> BITS);
    }
}
