package io.blackjack.simulation.compiled;

import io.blackjack.simulation.run.ChunkPlayer;
import io.blackjack.simulation.run.Tally;

/**
 * Plays a lone seat at a shoe that is shuffled before every round. It tries each round on the {@link RoundAutomaton},
 * and gives it to the {@link CompiledPlayer} if the automaton stops or the round needs more cards than are shuffled.
 */
final class FreshShoePlayer implements ChunkPlayer {
    private final RoundAutomaton automaton;
    private final CompiledPlayer player;
    private final LazyShoe shoe;

    FreshShoePlayer(RoundAutomaton automaton, CompiledPlayer player) {
        this.automaton = automaton;
        this.player = player;
        shoe = player.shoe();
    }

    @Override
    public void play(long seed, long chunk, int rounds, Tally total) {
        shoe.reset(seed, chunk);
        for (int round = 0; round < rounds; round++) {
            int count = player.startRound();
            player.tally().record(count, playRound());
        }
        player.tally().moveTo(total);
    }

    /** Returns the number of the result. */
    private int playRound() {
        int state = automaton.start();
        for (int used = 0; RoundAutomaton.takesCard(state) && shoe.hasShuffled(used + 1); used++) {
            if (RoundAutomaton.roundsEnded(state) > 0) {
                shoe.advance(used);
                return automaton.result(state);
            }
            state = automaton.next(state, shoe.cardAt(used));
        }
        return player.playRound();
    }
}
