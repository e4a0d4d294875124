package io.blackjack.simulation.compiled;

import io.blackjack.engine.CardKinds;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.ChartsByCount;
import io.blackjack.simulation.run.ChunkPlayer;
import io.blackjack.simulation.run.Seats;
import io.blackjack.simulation.run.ShoeCount;
import java.util.Optional;
import java.util.function.Supplier;

/** Compiles a game, and chooses the fastest player for it. */
public final class FastPath {
    private FastPath() {}

    /** Returns whether the rules can be compiled. A program's own scoring or payouts may look at anything in a hand. */
    public static boolean supports(Rules rules) {
        return CardKinds.hasBuiltInScoring(rules) && !rules.payoutRule().isPresent();
    }

    /** Returns a source of players, one for each thread. They share the compiled arrays, which never change. */
    public static Supplier<ChunkPlayer> players(
            Rules rules, ChartsByCount charts, Optional<ShoeCount> count, Seats seats) {
        CompiledRules compiled = new CompiledRules(rules, charts, seats);
        Supplier<CompiledPlayer> players = () -> new CompiledPlayer(rules, compiled, count);
        if (!seats.equals(Seats.ONE_SPOT_ALONE)) {
            return players::get;
        }
        RoundAutomaton automaton = RoundAutomatonBuilder.build(compiled);
        if (rules.penetration() == 0 && !rules.isInfinite()) {
            return () -> new FreshShoePlayer(automaton, players.get());
        }
        return () -> new TwoShoePlayer(automaton, players.get(), players.get());
    }
}
