package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.engine.CardKinds;
import io.blackjack.internal.Hex;
import io.blackjack.internal.Sha256;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.compiled.FastPath;
import io.blackjack.simulation.run.ChartsByCount;
import io.blackjack.simulation.run.ChunkPlayer;
import io.blackjack.simulation.run.Seats;
import io.blackjack.simulation.run.ShoeCount;
import io.blackjack.simulation.run.TablePlayer;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Indices;
import io.blackjack.strategy.PlayerStrategy;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Says who plays in a simulation, and how. The measured seat plays by a chart and indices, or else by a strategy of the
 * program's own.
 *
 * @param chart empty for basic strategy, and where there are strategies
 * @param strategies gives each thread its instance of the program's own strategy
 * @param seats the measured seat's spots, and the other seats, which play basic strategy
 */
record PlayerSettings(
        Optional<Chart> chart, Optional<Supplier<? extends PlayerStrategy>> strategies, Indices indices, Seats seats) {
    static PlayerSettings basicStrategyAlone(int spots) {
        return new PlayerSettings(Optional.empty(), Optional.empty(), Indices.none(), new Seats(0, spots));
    }

    PlayerSettings withChart(Chart changed) {
        return new PlayerSettings(Optional.of(changed), Optional.empty(), indices, seats);
    }

    PlayerSettings withStrategies(Supplier<? extends PlayerStrategy> changed) {
        return new PlayerSettings(Optional.empty(), Optional.of(changed), indices, seats);
    }

    PlayerSettings withIndices(Indices changed) {
        return new PlayerSettings(chart, strategies, changed, seats);
    }

    PlayerSettings withSeats(Seats changed) {
        return new PlayerSettings(chart, strategies, indices, changed);
    }

    /** Returns a source of players, one for each thread. They take the fast path if the game allows it. */
    Supplier<ChunkPlayer> chunkPlayers(Rules rules, Optional<Count> system) {
        if (!indices.plays().isEmpty() && (!system.isPresent() || strategies.isPresent())) {
            throw new BlackjackException(
                    INVALID, "Indices need a count, and a chart or basic strategy rather than a strategy of your own.");
        }
        system.ifPresent(each -> each.requireOwn(indices));
        Optional<ShoeCount> count = system.map(each -> each.of(rules));
        boolean alone = seats.others() == 0;
        if (strategies.isPresent()) {
            return () -> {
                PlayerStrategy own = strategies.get().get();
                // Basic strategy cannot be worked out for every scoring, so it is asked for only if somebody plays it.
                return new TablePlayer(rules, own, count, seats, alone ? own : basicStrategy(rules));
            };
        }
        Chart measuredChart = measuredChart(rules);
        measuredChart.requireFit(rules);
        Optional<Chart> othersChart = alone ? Optional.empty() : Optional.of(basicStrategy(rules));
        ChartsByCount charts = new ChartsByCount(measuredChart, indices, count, othersChart);
        if (FastPath.supports(rules)) {
            return FastPath.players(rules, charts, count, seats);
        }
        return () -> new TablePlayer(rules, charts, count, seats, charts.othersChart());
    }

    /**
     * Returns a hash of the measured seat's chart and indices. All strategies of a program's own share one fingerprint,
     * since nothing tells them apart.
     */
    String fingerprint(Rules rules) {
        if (strategies.isPresent()) {
            return "own";
        }
        byte[] text =
                (measuredChart(rules).toCsv() + Indices.of(indices.plays()).toCsv()).getBytes(StandardCharsets.UTF_8);
        return Hex.of(Sha256.create().digest(text));
    }

    private Chart measuredChart(Rules rules) {
        return chart.orElseGet(() -> basicStrategy(rules));
    }

    /** Basic strategy cannot follow a payout rule on whole cards, and is then that of the other rules. */
    private static Chart basicStrategy(Rules rules) {
        return Analysis.basicStrategy(CardKinds.find(rules).isPresent() ? rules : rules.with("own-payout=none"));
    }
}
