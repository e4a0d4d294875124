package io.blackjack.simulation.run;

import io.blackjack.rules.Action;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.Indices;
import io.blackjack.strategy.PlayerStrategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Numbers the charts that are played in a simulation.
 *
 * <p>The measured seat's chart changes only at a count where an index play starts or stops. With indices of 0 and 3 it
 * has three charts: number 0 for counts below 0, number 1 for 0 to 2, and number 2 from 3 up. Without index plays it
 * has only number 0. The other seats' chart comes last, unless it equals the one that is last already.
 *
 * <p>The fast path goes by these numbers. At a real table, this class is the measured seat's strategy.
 */
public final class ChartsByCount implements PlayerStrategy {
    private final List<Chart> charts = new ArrayList<>();
    private final Optional<ShoeCount> system;

    /** The number of the measured seat's chart, at {@link Tally#indexOf} each count. */
    private final int[] numbers = new int[Tally.COUNTS];

    /** Whether the measured seat insures, by the number of its chart. */
    private final boolean[] insures = new boolean[Tally.COUNTS];

    private final int measuredCharts;

    /**
     * Applies the indices to the chart at every count.
     *
     * @param system the count, which may be empty only if there are no index plays
     * @param othersChart empty if there are no other seats
     */
    public ChartsByCount(Chart chart, Indices indices, Optional<ShoeCount> system, Optional<Chart> othersChart) {
        this.system = system;
        for (int count = -Tally.MAX_COUNT; count <= Tally.MAX_COUNT; count++) {
            if (charts.isEmpty() || changesAt(indices, count)) {
                insures[charts.size()] = indices.insures(count);
                charts.add(indices.chartAt(chart, count));
            }
            numbers[Tally.indexOf(count)] = charts.size() - 1;
        }
        measuredCharts = charts.size();
        othersChart
                .filter(other -> !other.equals(charts.get(measuredCharts - 1)))
                .ifPresent(charts::add);
    }

    /** Returns every chart, in the order of their numbers. */
    public List<Chart> all() {
        return charts;
    }

    /** Returns how many of the charts, from the first, are the measured seat's. */
    public int measuredCharts() {
        return measuredCharts;
    }

    /** Returns whether the measured seat's play depends on the count. */
    public boolean dependOnCount() {
        return measuredCharts > 1;
    }

    /** Returns the number of the measured seat's chart at a count. */
    public int numberAt(int count) {
        return numbers[Tally.indexOf(count)];
    }

    /** Returns whether the measured seat takes insurance while it plays the chart of this number. */
    public boolean insures(int number) {
        return insures[number];
    }

    public int othersChartNumber() {
        return charts.size() - 1;
    }

    public Chart othersChart() {
        return charts.get(othersChartNumber());
    }

    @Override
    public Action play(Decision decision) {
        return charts.get(numberFor(decision)).play(decision);
    }

    @Override
    public boolean insure(Decision decision) {
        return insures(numberFor(decision));
    }

    private int numberFor(Decision decision) {
        return dependOnCount() ? numberAt(system.get().current(decision.unseen())) : 0;
    }

    private static boolean changesAt(Indices indices, int count) {
        return indices.plays().stream().anyMatch(play -> play.index() == count);
    }
}
