package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.engine.CardKinds;
import io.blackjack.internal.Hex;
import io.blackjack.internal.Sha256;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Indices;
import io.blackjack.strategy.PlayerStrategy;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Who plays in a simulation, and how: the measured seat by a chart and indices or by a strategy, and others before it.
 *
 * @param chart empty for basic strategy
 */
record Seats(
        Optional<Chart> chart, Optional<Supplier<? extends PlayerStrategy>> strategies, Indices indices, int others) {
    static final int MOST_OTHERS = 6;
    static final Seats BASIC = new Seats(Optional.empty(), Optional.empty(), Indices.none(), 0);

    /** Makes a player for each thread, on the fastest path that the rules allow. */
    Supplier<ChunkPlayer> players(Rules rules, Optional<Count> count) {
        if (!indices.plays().isEmpty() && (!count.isPresent() || strategies.isPresent())) {
            throw new BlackjackException(
                    INVALID, "Indices need a count, and a chart or basic strategy rather than a strategy of your own.");
        }
        if (strategies.isPresent()) {
            return () -> {
                PlayerStrategy own = strategies.get().get();
                return new TablePlayer(rules, own, count, others, others == 0 ? own : basic(rules));
            };
        }
        Chart played = played(rules);
        Zones zones =
                new Zones(played, indices, count, others == 0 ? indices.chartAt(played, Tally.FURTHEST) : basic(rules));
        if (!CardKinds.hasBuiltInScoring(rules) || rules.payoutRule().isPresent()) {
            return () -> new TablePlayer(rules, zones, count, others, zones.ofOthers());
        }
        Playbook book = new Playbook(rules, zones);
        if (others > 0) {
            return () -> new Kernel(rules, book, count, others);
        }
        RoundMachine machine = new RoundMachine(book, rules.hasHoleCard());
        Supplier<Kernel> kernels = () -> new Kernel(rules, book, count, 0);
        return () -> rules.penetration() == 0 ? Lane.roundByRound(machine, kernels.get()) : Lane.pair(machine, kernels);
    }

    /** Nothing tells two strategies of a program's own apart. */
    String fingerprint(Rules rules) {
        if (strategies.isPresent()) {
            return "own";
        }
        byte[] text = (played(rules).toCsv() + indices.toCsv()).getBytes(StandardCharsets.UTF_8);
        return Hex.of(Sha256.create().digest(text));
    }

    private Chart played(Rules rules) {
        return chart.orElseGet(() -> basic(rules));
    }

    private static Chart basic(Rules rules) {
        return Analysis.basicStrategy(rules.with("own-payout=none"));
    }
}
