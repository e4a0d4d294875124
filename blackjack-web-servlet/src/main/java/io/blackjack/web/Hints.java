package io.blackjack.web;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.blackjack.analysis.Advice;
import io.blackjack.strategy.Decision;
import io.blackjack.table.TableView;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;

/**
 * Lets hints take turns on at most half of the processors, so that no number of them can crowd out the moves. The work
 * is done on the container's own threads.
 */
final class Hints {
    private static final int MOST_HOLDING_THREADS = 32;
    private static final long LONGEST_WAIT_NANOS = SECONDS.toNanos(20);

    private final Function<Decision, Advice> analysis;
    private final int mostWaiting;
    private final Queue<CompletableFuture<Boolean>> waiting = new ArrayDeque<>();
    private int free = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    Hints(Function<Decision, Advice> analysis, int mostWaiting) {
        this.analysis = analysis;
        this.mostWaiting = mostWaiting;
    }

    CompletableFuture<Answer> about(TableView view, HttpServletRequest request) {
        Decision decision = Decision.of(view);
        long asked = System.nanoTime();
        CompletableFuture<Boolean> turn;
        Executor thread = Runnable::run;
        if (request.isAsyncSupported()) {
            AsyncContext suspended = request.startAsync();
            // The limit here answers in JSON, and the container's would not.
            suspended.setTimeout(0);
            thread = suspended::start;
            turn = queue(mostWaiting);
        } else {
            // Few may wait if each holds a thread meanwhile, since the moves need those threads.
            turn = queue(Math.min(mostWaiting, MOST_HOLDING_THREADS));
            turn.join();
        }
        return turn.thenApplyAsync(
                        granted -> {
                            if (System.nanoTime() - asked > LONGEST_WAIT_NANOS) {
                                throw Refusal.busy();
                            }
                            return Replies.hint(view, analysis.apply(decision));
                        },
                        thread)
                .whenComplete((answer, failure) -> next().ifPresent(waiter -> waiter.complete(true)));
    }

    private synchronized CompletableFuture<Boolean> queue(int most) {
        if (free > 0) {
            free--;
            return CompletableFuture.completedFuture(true);
        }
        if (waiting.size() >= most) {
            throw Refusal.busy();
        }
        CompletableFuture<Boolean> turn = new CompletableFuture<>();
        waiting.add(turn);
        return turn;
    }

    private synchronized Optional<CompletableFuture<Boolean>> next() {
        free += waiting.isEmpty() ? 1 : 0;
        return Optional.ofNullable(waiting.poll());
    }
}
