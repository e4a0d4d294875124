package io.blackjack.analysis.solver;

import io.blackjack.engine.CardKinds;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Limits how many up cards are analysed at once, so that many threads take no more memory than a few. */
final class ConcurrencyLimit {
    /** This is twice the heap that any rules with the standard kinds of card need for one up card. */
    private static final long BYTES_PER_TASK = 32L * 1024 * 1024;

    /** Other kinds can make several times as many hands. */
    private static final int PERMITS_FOR_OTHER_KINDS = 3;

    private static final int MOST_TASKS = maxTasks();
    private static final Semaphore PERMITS = new Semaphore(MOST_TASKS, /* fair= */ true);

    private ConcurrencyLimit() {}

    /**
     * Waits for a permit, and then runs the task on this thread. The task must not call this method again, which could
     * deadlock. Its result must not refer to its tables of hands, or their memory would outlast the permit.
     */
    static <T> T run(CardKinds kinds, Supplier<T> task) {
        int permits = kinds.equals(CardKinds.STANDARD) ? 1 : Math.min(PERMITS_FOR_OTHER_KINDS, MOST_TASKS);
        PERMITS.acquireUninterruptibly(permits);
        try {
            return task.get();
        } finally {
            PERMITS.release(permits);
        }
    }

    private static int maxTasks() {
        Runtime runtime = Runtime.getRuntime();
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / BYTES_PER_TASK));
    }
}
