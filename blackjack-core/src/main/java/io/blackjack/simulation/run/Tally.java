package io.blackjack.simulation.run;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Counts how many rounds had each result, at each count before the deal. It holds no bets: they do not change the
 * cards, so a report applies them afterwards.
 */
public final class Tally {
    /** A count beyond this, either way, is tallied as this. No ramp or index play can name a count so far out. */
    public static final int MAX_COUNT = 100;

    /** How many different counts are tallied. */
    public static final int COUNTS = 2 * MAX_COUNT + 1;

    private final Map<Cell, Long> rounds = new HashMap<>();

    /** The rounds that began at one count and had one result. */
    public record Cell(int count, RoundResult result) {}

    /** Returns where a count belongs in an array of {@link #COUNTS} elements, which begins with the lowest. */
    public static int indexOf(int count) {
        return clamp(count) + MAX_COUNT;
    }

    /** Returns the count at an index of such an array. */
    public static int countAt(int index) {
        return index - MAX_COUNT;
    }

    public void record(int count, RoundResult result, long times) {
        rounds.merge(new Cell(clamp(count), result), times, Long::sum);
    }

    /** Returns the rounds of each cell, sorted so that sums of doubles do not depend on which thread played what. */
    public SortedMap<Cell, Long> inOrder() {
        SortedMap<Cell, Long> sorted =
                new TreeMap<>(Comparator.comparingInt(Cell::count).thenComparing(Cell::result));
        sorted.putAll(rounds);
        return sorted;
    }

    public long rounds() {
        return rounds.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Adds the other's rounds to this tally, and returns this tally. */
    public Tally add(Tally other) {
        other.rounds.forEach((cell, times) -> rounds.merge(cell, times, Long::sum));
        return this;
    }

    /** Returns a new tally of the rounds from one count to another, both included. */
    public Tally between(int lowest, int highest) {
        Tally part = new Tally().add(this);
        part.rounds.keySet().removeIf(cell -> cell.count < lowest || cell.count > highest);
        return part;
    }

    /** Returns whether both tallies have rounds at some one count. */
    public boolean sharesACountWith(Tally other) {
        Set<Integer> counts = rounds.keySet().stream().map(Cell::count).collect(Collectors.toSet());
        return other.rounds.keySet().stream().anyMatch(cell -> counts.contains(cell.count));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tally tally && rounds.equals(tally.rounds);
    }

    @Override
    public int hashCode() {
        return rounds.hashCode();
    }

    private static int clamp(int count) {
        return Math.max(-MAX_COUNT, Math.min(count, MAX_COUNT));
    }
}
