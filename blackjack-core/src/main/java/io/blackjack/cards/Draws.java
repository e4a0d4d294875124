package io.blackjack.cards;

import io.blackjack.internal.Sha256;
import java.nio.ByteBuffer;
import java.security.MessageDigest;

/** The random numbers of one shuffle: SHA-256 in counter mode. Saved tables depend on every bit of this. */
final class Draws {
    private static final long WORDS = 1L << Integer.SIZE;
    private static final int COUNTER = Seed.BYTES + Long.BYTES;

    private final MessageDigest sha256 = Sha256.create();
    private final ByteBuffer input;
    private ByteBuffer block = ByteBuffer.allocate(0);
    private int blocks;

    Draws(Seed seed, long number) {
        input = ByteBuffer.allocate(COUNTER + Integer.BYTES).put(seed.bytes()).putLong(number);
    }

    int below(int bound) {
        while (true) {
            long word = nextWord();
            long draw = word % bound;
            // Only a word in the last, incomplete run of the bound is rejected.
            if (word - draw + bound <= WORDS) {
                return (int) draw;
            }
        }
    }

    private long nextWord() {
        if (!block.hasRemaining()) {
            sha256.update(input.putInt(COUNTER, blocks++).array());
            block = ByteBuffer.wrap(sha256.digest());
        }
        return Integer.toUnsignedLong(block.getInt());
    }
}
