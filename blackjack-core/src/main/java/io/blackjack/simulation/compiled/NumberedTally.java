package io.blackjack.simulation.compiled;

import io.blackjack.simulation.run.RoundResult;
import io.blackjack.simulation.run.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One thread's {@link Tally}, kept in arrays. It gives each {@link RoundResult} a number, so that adding two results
 * and counting a round are both lookups. The results of single hands are known beforehand and take the first numbers;
 * their sums, which splits, insurance and several spots make, are numbered as they come.
 */
final class NumberedTally {
    private static final int UNKNOWN = -1;

    private final List<RoundResult> results = new ArrayList<>();
    private final Map<RoundResult, Integer> numbers = new HashMap<>();
    private final int singleResults;

    /** A row for each result, with the number of its sum with each single result, or {@link #UNKNOWN}. */
    private int[] sums = {};

    /** A row for each result, with its number of rounds at each count. */
    private long[] rounds = {};

    NumberedTally(List<RoundResult> ofSingleHands) {
        singleResults = ofSingleHands.size();
        ofSingleHands.forEach(this::numberOf);
    }

    RoundResult result(int number) {
        return results.get(number);
    }

    int numberOf(RoundResult result) {
        Integer number = numbers.get(result);
        if (number == null) {
            number = results.size();
            numbers.put(result, number);
            results.add(result);
            if (rounds.length < results.size() * Tally.COUNTS) {
                growTo(2 * results.size());
            }
        }
        return number;
    }

    /** Returns the number of the sum of any result and the result of a single hand or of insurance. */
    int sum(int result, int singleResult) {
        int index = result * singleResults + singleResult;
        if (sums[index] == UNKNOWN) {
            // Numbering the sum may replace the array, so it must come before the assignment.
            int sum = numberOf(result(result).plus(result(singleResult)));
            sums[index] = sum;
        }
        return sums[index];
    }

    void record(int count, int result) {
        rounds[result * Tally.COUNTS + Tally.indexOf(count)]++;
    }

    /** Adds the recorded rounds to a total, and forgets them. */
    void moveTo(Tally total) {
        for (int index = 0; index < results.size() * Tally.COUNTS; index++) {
            if (rounds[index] > 0) {
                total.record(Tally.countAt(index % Tally.COUNTS), result(index / Tally.COUNTS), rounds[index]);
                rounds[index] = 0;
            }
        }
    }

    private void growTo(int rows) {
        int oldLength = sums.length;
        sums = Arrays.copyOf(sums, rows * singleResults);
        Arrays.fill(sums, oldLength, sums.length, UNKNOWN);
        rounds = Arrays.copyOf(rounds, rows * Tally.COUNTS);
    }
}
