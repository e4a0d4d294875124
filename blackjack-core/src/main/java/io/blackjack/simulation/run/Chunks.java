package io.blackjack.simulation.run;

/** The rounds of a simulation, cut into chunks that are numbered from 0. Only the last may be short. */
public record Chunks(long seed, long rounds) {
    private static final int ROUNDS_PER_CHUNK = 100_000;

    public long count() {
        return (rounds + ROUNDS_PER_CHUNK - 1) / ROUNDS_PER_CHUNK;
    }

    /** Has the player add one chunk to the total, and returns how many rounds that was. */
    public int play(long chunk, ChunkPlayer player, Tally total) {
        int size = (int) Math.min(ROUNDS_PER_CHUNK, rounds - chunk * ROUNDS_PER_CHUNK);
        player.play(seed, chunk, size, total);
        return size;
    }
}
