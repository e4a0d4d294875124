package io.blackjack.simulation;

import io.blackjack.internal.Nullable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** The threads of one run. Each takes the next chunk until none is left, so the chunks done are always the first. */
final class Crew {
    private static final long MILLISECONDS_BETWEEN_REPORTS = 100;

    private final Simulation simulation;
    private final AtomicLong nextChunk = new AtomicLong();
    private final AtomicLong roundsDone = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Crew(Simulation simulation) {
        this.simulation = simulation;
    }

    Tally run(int threads, Supplier<ChunkPlayer> players, LongConsumer progress) {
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
            stop();
        }
        Throwable thrown = failure.get();
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
        return tallies.stream().reduce(new Tally(), Tally::add);
    }

    private void work(Supplier<ChunkPlayer> players, Tally tally, CountDownLatch working) {
        try {
            ChunkPlayer player = players.get();
            for (long chunk = nextChunk.getAndIncrement();
                    chunk < simulation.chunks();
                    chunk = nextChunk.getAndIncrement()) {
                roundsDone.addAndGet(simulation.play(player, chunk, tally));
            }
        } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
            stop();
        } finally {
            working.countDown();
        }
    }

    private void await(CountDownLatch working, LongConsumer progress) {
        boolean interrupted = false;
        boolean done = false;
        while (!done) {
            try {
                done = working.await(MILLISECONDS_BETWEEN_REPORTS, TimeUnit.MILLISECONDS);
                progress.accept(roundsDone.get());
            } catch (InterruptedException e) {
                interrupted = true;
                stop();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void stop() {
        nextChunk.set(simulation.chunks());
    }
}
