package io.blackjack.simulation.run;

/** Plays chunks of a simulation. An instance belongs to one thread. */
public interface ChunkPlayer {
    /** Plays a chunk and adds its rounds to the total. They must not depend on any chunk that was played before. */
    void play(long seed, long chunk, int rounds, Tally total);
}
