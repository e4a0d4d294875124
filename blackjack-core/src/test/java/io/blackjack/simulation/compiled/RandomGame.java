package io.blackjack.simulation.compiled;

import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Counts;
import io.blackjack.simulation.run.ChartsByCount;
import io.blackjack.simulation.run.Seats;
import io.blackjack.simulation.run.ShoeCount;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Charts;
import io.blackjack.strategy.Indices;
import io.blackjack.strategy.RandomCharts;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A game for the fast path, in which the charts, the indices and the count are chosen at random. */
record RandomGame(Rules rules, Chart chart, Indices indices, Optional<Count> count, Seats seats, Chart othersChart) {
    /** These have half tags, a start that depends on the decks, and a start of their own. */
    private static final List<Count> COUNTS =
            List.of(Count.parse("halves"), Count.parse("ko"), Count.parse("zen from 3"));

    /** An infinite deck, other card values and other up cards get neither a count nor indices. */
    static RandomGame of(Random random, Rules rules, boolean withIndices, Seats seats) {
        boolean counts = !rules.isInfinite() && CardKinds.hasStandardValues(rules) && rules.upCards() == 1;
        return new RandomGame(
                rules,
                chartFor(random, rules),
                withIndices && counts ? RandomCharts.indices(random) : Indices.none(),
                counts ? Optional.of(COUNTS.get(random.nextInt(COUNTS.size()))) : Optional.empty(),
                seats,
                chartFor(random, rules));
    }

    /** Returns the count that goes with some unseen cards, or 0 if none is kept. */
    int countWith(Pile unseen) {
        return count.map(system -> system.current(rules, unseen)).orElse(0);
    }

    Optional<ShoeCount> shoeCount() {
        return count.map(system -> Counts.of(system, rules));
    }

    ChartsByCount charts() {
        return new ChartsByCount(
                chart, indices, shoeCount(), seats.others() == 0 ? Optional.empty() : Optional.of(othersChart));
    }

    CompiledPlayer compiledPlayer() {
        return new CompiledPlayer(rules, new CompiledRules(rules, charts(), seats), shoeCount());
    }

    /** Where splits are free, the rows for free hands come from a second random chart, so that they differ. */
    private static Chart chartFor(Random random, Rules rules) {
        if (!CardKinds.of(rules).areTheUsualTen() || !CardKinds.hasStandardValues(rules) || rules.upCards() != 1) {
            return RandomCharts.forRules(random, rules);
        }
        Chart paid = RandomCharts.any(random);
        if (!rules.hasFreeSplits()) {
            return paid;
        }
        Chart free = RandomCharts.any(random);
        return Charts.of(
                rules,
                (row, column) ->
                        row.startsWith("free ") ? free.cell(row.replace("free ", ""), column) : paid.cell(row, column));
    }
}
