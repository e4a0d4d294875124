package io.blackjack.simulation.run;

/**
 * The generator xoshiro256++ of Blackman and Vigna, seeded through SplitMix64 as they advise. It is fast and passes the
 * usual statistical batteries; it is predictable, which only matters at a live table. The shifts and multipliers are
 * those of the published algorithms.
 */
public final class Xoshiro {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long a;
    private long b;
    private long c;
    private long d;

    /**
     * Starts one of a seed's numbered streams. The seed picks a SplitMix64 sequence, and each stream takes its own four
     * numbers of that sequence as its state.
     */
    public void reset(long seed, long stream) {
        a = splitMix(seed, 4 * stream + 1);
        b = splitMix(seed, 4 * stream + 2);
        c = splitMix(seed, 4 * stream + 3);
        d = splitMix(seed, 4 * stream + 4);
    }

    public long next() {
        long result = Long.rotateLeft(a + d, 23) + a;
        long shifted = b << 17;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = Long.rotateLeft(d, 45);
        return result;
    }

    private static long splitMix(long seed, long position) {
        return mix(mix(seed) + position * GOLDEN_GAMMA);
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
