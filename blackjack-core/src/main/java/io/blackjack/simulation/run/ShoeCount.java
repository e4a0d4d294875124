package io.blackjack.simulation.run;

import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Counting;
import io.blackjack.rules.Rules;

/** Keeps a count of one table's shoe. Tags and running counts are in halves, so that they are whole numbers. */
public final class ShoeCount {
    private final int[] tags;
    private final boolean isRunning;
    private final int start;
    private final int[] fullShoe;

    /** If the rules leave out some ranks, a deck is that much smaller. */
    private final int halfDeck;

    /**
     * Sets a counting system to work on a shoe.
     *
     * @param tags of each of the {@link CardKinds#STANDARD} kinds
     * @param isRunning whether it goes by the running count, and not by the true count
     * @param start the running count of a fresh shoe
     */
    public ShoeCount(Rules rules, int[] tags, boolean isRunning, int start) {
        Counting.requireCountable(rules);
        this.tags = tags;
        this.isRunning = isRunning;
        this.start = start;
        fullShoe = CardKinds.STANDARD.of(rules.shoe());
        halfDeck = rules.shoe().total() / rules.decks() / 2;
    }

    public int tag(int kind) {
        return tags[kind];
    }

    public boolean isRunning() {
        return isRunning;
    }

    public int halfDeck() {
        return halfDeck;
    }

    /** Returns the count that ramps and indices go by, rounded down. With no card unseen, a true count is 0. */
    public int current(Pile unseen) {
        if (isRunning) {
            return Math.floorDiv(running(unseen), 2);
        }
        return unseen.total() == 0 ? 0 : Math.floorDiv(running(unseen) * halfDeck, unseen.total());
    }

    public int running(Pile unseen) {
        int[] left = CardKinds.STANDARD.of(unseen);
        int sum = start;
        for (int kind = 0; kind < Counting.TAGS; kind++) {
            sum += tags[kind] * (fullShoe[kind] - left[kind]);
        }
        return sum;
    }
}
