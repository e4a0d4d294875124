package io.blackjack.simulation.run;

import io.blackjack.internal.Nullable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * Shares the chunks of one run among threads. Each thread takes the next chunk until none is left, and finishes any
 * that it has begun. So a run that is stopped early has played the first chunks, with no gap.
 */
public final class WorkerPool {
    private static final long PROGRESS_INTERVAL_MILLISECONDS = 100;

    private final Chunks chunks;
    private final AtomicLong nextChunk = new AtomicLong();
    private final AtomicLong roundsDone = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    public WorkerPool(Chunks chunks) {
        this.chunks = chunks;
    }

    /**
     * Plays the chunks and waits for them, or for those under way if the calling thread is interrupted. The first
     * failure on any thread stops the run, and is thrown here.
     *
     * @param players is called once on each thread
     * @param progress is given the rounds done, on the calling thread
     */
    public Tally run(int threads, Supplier<ChunkPlayer> players, LongConsumer progress) {
        List<Tally> tallies = new ArrayList<>();
        CountDownLatch working = new CountDownLatch(threads);
        try {
            for (int number = 0; number < threads; number++) {
                Tally tally = new Tally();
                tallies.add(tally);
                Thread thread = new Thread(() -> work(players, tally, working), "blackjack-simulation-" + number);
                thread.setDaemon(true);
                thread.start();
            }
            await(working, progress);
        } finally {
            handOutNoMoreChunks();
        }
        rethrowAnyFailure();
        return tallies.stream().reduce(new Tally(), Tally::add);
    }

    private void rethrowAnyFailure() {
        Throwable thrown = failure.get();
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
    }

    private void work(Supplier<ChunkPlayer> players, Tally tally, CountDownLatch working) {
        try {
            ChunkPlayer player = players.get();
            for (long chunk = nextChunk.getAndIncrement();
                    chunk < chunks.count();
                    chunk = nextChunk.getAndIncrement()) {
                roundsDone.addAndGet(chunks.play(chunk, player, tally));
            }
        } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
            handOutNoMoreChunks();
        } finally {
            working.countDown();
        }
    }

    private void await(CountDownLatch working, LongConsumer progress) {
        boolean interrupted = false;
        boolean done = false;
        while (!done) {
            try {
                done = working.await(PROGRESS_INTERVAL_MILLISECONDS, TimeUnit.MILLISECONDS);
                progress.accept(roundsDone.get());
            } catch (InterruptedException e) {
                interrupted = true;
                handOutNoMoreChunks();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void handOutNoMoreChunks() {
        nextChunk.set(chunks.count());
    }
}
