package io.blackjack.simulation.compiled;

import io.blackjack.simulation.run.ChunkPlayer;
import io.blackjack.simulation.run.Tally;

/**
 * Plays a lone spot at a shoe that is shuffled before every round. It tries each round on the {@link RoundAutomaton},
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
            int state = readRound();
            int result = RoundAutomaton.roundsEnded(state) > 0 ? automaton.result(state) : player.playRound();
            player.tally().record(count, result);
        }
        player.tally().moveTo(total);
    }

    /** Runs the automaton as far as it gets, and returns its state. The cards are dealt only if the round has ended. */
    private int readRound() {
        int state = automaton.start();
        int used = 0;
        while (RoundAutomaton.takesCard(state) && shoe.hasShuffled(used + 1)) {
            state = automaton.next(state, shoe.cardAt(used++));
            if (RoundAutomaton.roundsEnded(state) > 0) {
                shoe.advance(used);
                break;
            }
        }
        return state;
    }
}
