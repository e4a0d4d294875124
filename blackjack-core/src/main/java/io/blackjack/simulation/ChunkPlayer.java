package io.blackjack.simulation;

/** Plays chunks of a simulation on one thread. What a chunk adds to the tally depends on its seed and number alone. */
interface ChunkPlayer {
    void play(long seed, long chunk, int rounds, Tally tally);
}
