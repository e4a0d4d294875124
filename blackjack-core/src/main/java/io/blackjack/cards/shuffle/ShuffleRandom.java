package io.blackjack.cards.shuffle;

import io.blackjack.internal.Sha256;
import java.nio.ByteBuffer;
import java.security.MessageDigest;

/**
 * The random numbers of one shuffle. Each block of eight 32-bit words is the SHA-256 hash of the seed, the shuffle's
 * number and the block's number. Saved tables depend on every bit of this, and docs/rules.md promises it.
 */
public final class ShuffleRandom {
    private static final long POSSIBLE_WORDS = 1L << Integer.SIZE;

    private final MessageDigest sha256 = Sha256.create();
    private final ByteBuffer input;
    private ByteBuffer block = ByteBuffer.allocate(0);
    private int nextBlockNumber;

    public ShuffleRandom(byte[] seed, long shuffleNumber) {
        input = ByteBuffer.allocate(seed.length + Long.BYTES + Integer.BYTES)
                .put(seed)
                .putLong(shuffleNumber);
    }

    /** Returns a number from 0 to just below the bound, each with the same chance. */
    public int below(int bound) {
        while (true) {
            long word = nextWord();
            long draw = word % bound;
            // A word above the last whole multiple of the bound would favour the low numbers, so it is skipped.
            if (word - draw + bound <= POSSIBLE_WORDS) {
                return (int) draw;
            }
        }
    }

    private long nextWord() {
        if (!block.hasRemaining()) {
            sha256.update(input.putInt(input.capacity() - Integer.BYTES, nextBlockNumber++)
                    .array());
            block = ByteBuffer.wrap(sha256.digest());
        }
        return Integer.toUnsignedLong(block.getInt());
    }
}
