package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Spaces;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Says how many units a counter bets at each count. That is the true count, or the running count for a system that goes
 * by the running count.
 */
public final class Ramp {
    /** The counts of the steps lie within this, either way. */
    static final int MAX_COUNT = 99;

    static final int MAX_UNITS = 99_999;

    /** The bet at counts below the first step. */
    static final int DEFAULT_BET = 1;

    /** The numbers of digits keep a step within {@link #MAX_COUNT} and {@link #MAX_UNITS}. */
    private static final Pattern STEP = Pattern.compile("([+-]?[0-9]{1,2})\\s*+:\\s*+([0-9]{1,5})");

    static final Ramp FLAT = parse("0:1");

    private final NavigableMap<Integer, Integer> steps;

    Ramp(NavigableMap<Integer, Integer> steps) {
        this.steps = steps;
    }

    /**
     * Reads a ramp. {@code 1:1,2:4,4:8} bets 1 unit from true count 1, 4 from 2 and 8 from 4. Below the first step the
     * bet is 1. A bet of 0 watches the round, which is dealt and counted all the same.
     *
     * @param text steps of {@code count:units}, with counts rising from -99 to 99, and whole units up to 99999
     * @return the ramp
     * @throws BlackjackException {@code INVALID} for any other text
     */
    public static Ramp parse(String text) {
        NavigableMap<Integer, Integer> steps = new TreeMap<>();
        for (String written : text.replace('−', '-').split(",", -1)) {
            Matcher step = STEP.matcher(Spaces.trim(written));
            if (!step.matches()) {
                throw new BlackjackException(
                        INVALID,
                        "\"{text}\" is not a step of a ramp. Write count:units in whole numbers, the count from"
                                + " -99 to 99 and the units from 0 to 99999, as in 1:1,2:4,4:8.",
                        written);
            }
            int count = Integer.parseInt(step.group(1));
            if (!steps.isEmpty() && count <= steps.lastKey()) {
                throw new BlackjackException(
                        INVALID,
                        "The ramp has count {count} after {previous}. Its counts must rise, as in 1:1,2:4,4:8.",
                        count,
                        steps.lastKey());
            }
            steps.put(count, Integer.parseInt(step.group(2)));
        }
        return new Ramp(steps);
    }

    /**
     * Returns the bet at a count.
     *
     * @param trueCount any true count
     * @return the units to bet
     */
    public int bet(int trueCount) {
        Map.Entry<Integer, Integer> step = steps.floorEntry(trueCount);
        return step == null ? DEFAULT_BET : step.getValue();
    }

    /** {@return the count and the bet of each step; below the first step the bet is 1} */
    public SortedMap<Integer, Integer> steps() {
        return Collections.unmodifiableSortedMap(steps);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Ramp ramp && steps.equals(ramp.steps);
    }

    @Override
    public int hashCode() {
        return steps.hashCode();
    }

    /** {@return the steps, which {@link #parse} reads back} */
    @Override
    public String toString() {
        return steps.entrySet().stream()
                .map(step -> step.getKey() + ":" + step.getValue())
                .collect(Collectors.joining(","));
    }
}
