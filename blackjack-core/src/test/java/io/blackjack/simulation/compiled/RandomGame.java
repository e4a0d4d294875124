package io.blackjack.simulation.compiled;

import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.run.ChartsByCount;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Indices;
import io.blackjack.strategy.RandomCharts;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A game for the fast path, in which the charts, the indices and the count are chosen at random. */
record RandomGame(Rules rules, Chart chart, Indices indices, Count count, int others, Chart othersChart) {
    /** These have half tags, a start that depends on the decks, and a start of their own. */
    private static final List<Count> COUNTS =
            List.of(Count.parse("halves"), Count.parse("ko"), Count.parse("zen from 3"));

    static RandomGame of(Random random, Rules rules, boolean withIndices, int others) {
        return new RandomGame(
                rules,
                RandomCharts.any(random),
                withIndices ? RandomCharts.indices(random) : Indices.none(),
                COUNTS.get(random.nextInt(COUNTS.size())),
                others,
                RandomCharts.any(random));
    }

    ChartsByCount charts() {
        return new ChartsByCount(
                chart, indices, Optional.of(count), others == 0 ? Optional.empty() : Optional.of(othersChart));
    }

    CompiledPlayer compiledPlayer() {
        return new CompiledPlayer(rules, new CompiledRules(rules, charts(), others), Optional.of(count));
    }
}
