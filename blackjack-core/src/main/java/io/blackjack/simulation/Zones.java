package io.blackjack.simulation;

import io.blackjack.rules.Action;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.Indices;
import io.blackjack.strategy.PlayerStrategy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Cuts the counts into stretches within which no index play starts or stops, each with the chart played there. At a
 * real table, it is the counter's strategy.
 */
final class Zones implements PlayerStrategy {
    /** One for each zone. The seats before the counter's play the last, at every count. */
    final List<Chart> charts = new ArrayList<>();

    final BitSet insuring = new BitSet();

    /** By the count, from the lowest that is tallied. */
    private final int[] zones = new int[2 * Tally.FURTHEST + 1];

    private final Optional<Count> system;

    Zones(Chart chart, Indices indices, Optional<Count> system, Chart ofOthers) {
        this.system = system;
        for (int at = 0; at < zones.length; at++) {
            int count = at - Tally.FURTHEST;
            if (at == 0 || indices.plays().stream().anyMatch(play -> play.index() == count)) {
                insuring.set(charts.size(), indices.insures(count));
                charts.add(indices.chartAt(chart, count));
            }
            zones[at] = charts.size() - 1;
        }
        if (!ofOthers.equals(charts.get(charts.size() - 1))) {
            charts.add(ofOthers);
        }
    }

    /** The zone of each count, numbered as a {@link Machine} does. */
    int[] byCount(int faces) {
        return Arrays.stream(zones).map(zone -> zone * faces).toArray();
    }

    @Override
    public Action play(Decision decision) {
        return charts.get(zone(decision)).play(decision);
    }

    @Override
    public boolean insure(Decision decision) {
        return insuring.get(zone(decision));
    }

    private int zone(Decision decision) {
        return vary()
                ? zones[Tally.clamped(system.get().current(decision.rules(), decision.unseen())) + Tally.FURTHEST]
                : 0;
    }

    Chart ofOthers() {
        return charts.get(charts.size() - 1);
    }

    /** Whether the counter's play depends on the count. */
    boolean vary() {
        return zones[zones.length - 1] > 0;
    }
}
