package io.blackjack.simulation;

/**
 * The generator xoshiro256++ of Blackman and Vigna, seeded through SplitMix64 as they advise. It is fast and passes the
 * usual statistical batteries; it is predictable, which only matters at a live table.
 */
final class Xoshiro {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long a;
    private long b;
    private long c;
    private long d;

    /** Starts the stream of one chunk: the next four numbers of a SplitMix64 sequence that the seed has picked. */
    void start(long seed, long chunk) {
        a = splitMix(seed, 4 * chunk + 1);
        b = splitMix(seed, 4 * chunk + 2);
        c = splitMix(seed, 4 * chunk + 3);
        d = splitMix(seed, 4 * chunk + 4);
    }

    long next() {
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
