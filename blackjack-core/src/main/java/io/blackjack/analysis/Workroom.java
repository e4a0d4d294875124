package io.blackjack.analysis;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Bounds how many up cards are worked on at once, so that many threads take no more memory than a few. */
final class Workroom {
    /** Twice what the largest rules need for one up card. */
    private static final long BYTES_EACH = 32 << 20;

    private static final Semaphore PLACES = new Semaphore(
            (int) Math.max(
                    1,
                    Math.min(
                            Runtime.getRuntime().availableProcessors(),
                            Runtime.getRuntime().maxMemory() / BYTES_EACH)),
            true);

    private Workroom() {}

    /** The work must not enter again, and what it returns must hold none of its working. */
    static <T> T run(Supplier<T> work) {
        PLACES.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            PLACES.release();
        }
    }
}
