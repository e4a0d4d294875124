package io.blackjack.web;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.blackjack.analysis.Advice;
import io.blackjack.strategy.Decision;
import io.blackjack.table.TableView;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Function;

/** Works out hints on at most half of the processors, so that no number of them can crowd out the moves. */
final class Hints implements AutoCloseable {
    private static final int THREADS = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
    private static final int MOST_HOLDING_THREADS = 32;
    private static final long LONGEST_WAIT_NANOS = SECONDS.toNanos(20);

    private final Function<Decision, Advice> analysis;
    private final ThreadPoolExecutor analysts;
    private volatile boolean closed;

    Hints(Function<Decision, Advice> analysis, int mostWaiting) {
        this.analysis = analysis;
        analysts = new ThreadPoolExecutor(
                THREADS, THREADS, 0, SECONDS, new ArrayBlockingQueue<>(mostWaiting), Hints::analyst, (hint, pool) -> {
                    throw Refusal.busy();
                });
    }

    /** Few may wait if each holds a thread of the container meanwhile, since the moves need those threads. */
    CompletableFuture<Answer> about(TableView view, boolean holdsAThread) {
        Decision decision = Decision.of(view);
        if (holdsAThread && analysts.getQueue().size() >= MOST_HOLDING_THREADS) {
            throw Refusal.busy();
        }

        long asked = System.nanoTime();
        return CompletableFuture.supplyAsync(
                () -> {
                    if (closed || System.nanoTime() - asked > LONGEST_WAIT_NANOS) {
                        throw Refusal.busy();
                    }
                    return Replies.hint(view, analysis.apply(decision));
                },
                analysts);
    }

    /** Those still waiting are refused rather than dropped, so that no request is left without an answer. */
    @Override
    public void close() {
        closed = true;
        analysts.shutdown();
    }

    private static Thread analyst(Runnable work) {
        Thread thread = new Thread(work, "blackjack-hints");
        thread.setDaemon(true);
        return thread;
    }
}
