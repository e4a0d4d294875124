package io.blackjack.simulation.compiled;

import io.blackjack.simulation.run.ChunkPlayer;
import io.blackjack.simulation.run.Tally;

/**
 * Plays a lone spot at a shoe that is dealt down to a cut card, or at an infinite deck. Each lookup of the {@link
 * RoundAutomaton} must wait for the one before it, but a processor can wait for two at once. So each half of a chunk is
 * dealt from a shoe of its own, and the two shoes are read side by side.
 */
final class TwoShoePlayer implements ChunkPlayer {
    private final ShoeCursor left;
    private final ShoeCursor right;

    TwoShoePlayer(RoundAutomaton automaton, CompiledPlayer leftPlayer, CompiledPlayer rightPlayer) {
        left = new ShoeCursor(automaton, leftPlayer);
        right = new ShoeCursor(automaton, rightPlayer);
    }

    @Override
    public void play(long seed, long chunk, int rounds, Tally total) {
        left.reset(seed, 2 * chunk, rounds / 2);
        right.reset(seed, 2 * chunk + 1, rounds - rounds / 2);
        while (left.prepareToRead() && right.prepareToRead()) {
            ShoeCursor.readSideBySide(left, right);
        }
        left.finish(total);
        right.finish(total);
    }
}
