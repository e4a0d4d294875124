package io.blackjack.simulation;

import java.util.Arrays;

/** How many rounds came to each result at each true count. Bets do not change the cards, so they are applied later. */
final class Tally {
    /** True counts beyond this, either way, are tallied with it. A ramp has no step so far out. */
    static final int FURTHEST = 100;

    private final long[] rounds = new long[(2 * FURTHEST + 1) * Results.COUNT];

    void record(int trueCount, int result) {
        rounds[index(Math.max(-FURTHEST, Math.min(trueCount, FURTHEST)), result)]++;
    }

    long rounds(int trueCount, int result) {
        return rounds[index(trueCount, result)];
    }

    Tally add(Tally other) {
        for (int index = 0; index < rounds.length; index++) {
            rounds[index] += other.rounds[index];
        }
        return this;
    }

    Tally between(int lowest, int highest) {
        Tally part = new Tally();
        for (int count = Math.max(lowest, -FURTHEST); count <= Math.min(highest, FURTHEST); count++) {
            System.arraycopy(rounds, index(count, 0), part.rounds, index(count, 0), Results.COUNT);
        }
        return part;
    }

    private static int index(int trueCount, int result) {
        return (trueCount + FURTHEST) * Results.COUNT + result;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tally tally && Arrays.equals(rounds, tally.rounds);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rounds);
    }
}
