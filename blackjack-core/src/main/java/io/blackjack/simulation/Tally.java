package io.blackjack.simulation;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** How many rounds came to each net at each count. Bets do not change the cards, so they are applied later. */
final class Tally {
    /** Counts beyond this, either way, are tallied with it. A ramp has no step so far out. */
    static final int FURTHEST = 100;

    private final Map<Cell, Long> rounds = new HashMap<>();

    record Cell(int count, Net net) {}

    static int clamped(int count) {
        return Math.max(-FURTHEST, Math.min(count, FURTHEST));
    }

    void record(int count, Net net, long times) {
        rounds.merge(new Cell(clamped(count), net), times, Long::sum);
    }

    /** Always in one order, so that sums of doubles do not depend on which thread played what. */
    SortedMap<Cell, Long> inOrder() {
        SortedMap<Cell, Long> sorted =
                new TreeMap<>(Comparator.comparingInt(Cell::count).thenComparing(Cell::net));
        sorted.putAll(rounds);
        return sorted;
    }

    long rounds() {
        return rounds.values().stream().mapToLong(Long::longValue).sum();
    }

    Tally add(Tally other) {
        other.rounds.forEach((cell, times) -> rounds.merge(cell, times, Long::sum));
        return this;
    }

    Tally between(int lowest, int highest) {
        Tally part = new Tally().add(this);
        part.rounds.keySet().removeIf(cell -> cell.count < lowest || cell.count > highest);
        return part;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tally tally && rounds.equals(tally.rounds);
    }

    @Override
    public int hashCode() {
        return rounds.hashCode();
    }
}
