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
    /** A larger table for whole rounds would outgrow the processor's cache, and gain nothing. */
    private static final int MOST_STATES_OF_A_ROUND = 200_000;

    private FastPath() {}

    /** Returns whether the rules can be compiled. A function of whole cards may look at anything in a hand. */
    public static boolean supports(Rules rules) {
        return CardKinds.find(rules).isPresent();
    }

    /** Returns a source of players, one for each thread. They share the compiled arrays, which never change. */
    public static Supplier<ChunkPlayer> players(
            Rules rules, ChartsByCount charts, Optional<ShoeCount> count, Seats seats) {
        CompiledRules compiled = new CompiledRules(rules, charts, seats);
        Supplier<CompiledPlayer> players = () -> new CompiledPlayer(rules, compiled, count);
        if (!seats.equals(Seats.ONE_SPOT_ALONE) || compiled.statesOfARound() > MOST_STATES_OF_A_ROUND) {
            return players::get;
        }
        RoundAutomaton automaton = RoundAutomatonBuilder.build(compiled);
        if (rules.penetration() == 0 && !rules.isInfinite()) {
            return () -> new FreshShoePlayer(automaton, players.get());
        }
        return () -> new TwoShoePlayer(automaton, players.get(), players.get());
    }
}
