package io.blackjack.analysis.solver;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Limits how many up cards are analysed at once, so that many threads take no more memory than a few. */
final class ConcurrencyLimit {
    /** This is twice the heap that the largest rules need for one up card. */
    private static final long BYTES_PER_TASK = 32L * 1024 * 1024;

    private static final Semaphore PERMITS = new Semaphore(maxTasks(), /* fair= */ true);

    private ConcurrencyLimit() {}

    /**
     * Waits for a permit, and then runs the task on this thread. The task must not call this method again, which could
     * deadlock. Its result must not refer to its tables of hands, or their memory would outlast the permit.
     */
    static <T> T run(Supplier<T> task) {
        PERMITS.acquireUninterruptibly();
        try {
            return task.get();
        } finally {
            PERMITS.release();
        }
    }

    private static int maxTasks() {
        Runtime runtime = Runtime.getRuntime();
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / BYTES_PER_TASK));
    }
}
