package io.blackjack.web;

import io.blackjack.analysis.Advice;
import io.blackjack.strategy.Decision;
import io.blackjack.table.TableView;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;

/**
 * Works out hints on at most half of the processors, so that no number of them can crowd out the moves.
 *
 * <p>There is one permit for each of those processors. A request that finds none free waits in a queue, and a finished
 * hint hands its permit to the first in line. The work is done on the container's own threads.
 */
final class HintQueue {
    /** Without asynchronous support each waiting request blocks a thread, and the moves need those threads. */
    private static final int MAX_BLOCKED_THREADS = 32;

    private static final Duration MAX_WAIT = Duration.ofSeconds(20);
    private static final long NO_TIMEOUT = 0;

    private final Function<Decision, Advice> adviser;
    private final int maxWaiting;

    /** Each future is completed when its request gets a permit. */
    private final Queue<CompletableFuture<Void>> waiting = new ArrayDeque<>();

    private int freePermits = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    HintQueue(Function<Decision, Advice> adviser, int maxWaiting) {
        this.adviser = adviser;
        this.maxWaiting = maxWaiting;
    }

    /** Answers a request for a hint once it has a permit, or refuses it if the queue is full or too slow. */
    CompletableFuture<Response> hint(TableView view, HttpServletRequest request) {
        Decision decision = Decision.of(view);
        long askedAt = System.nanoTime();
        CompletableFuture<Void> permit;
        Executor executor;
        if (request.isAsyncSupported()) {
            AsyncContext suspended = request.startAsync();
            // MAX_WAIT ends the wait with an error in JSON, which the container's timeout would not.
            suspended.setTimeout(NO_TIMEOUT);
            executor = suspended::start;
            permit = requestPermit(maxWaiting);
        } else {
            executor = Runnable::run;
            permit = requestPermit(Math.min(maxWaiting, MAX_BLOCKED_THREADS));
            permit.join();
        }
        return permit.thenApplyAsync(granted -> workOut(view, decision, askedAt), executor)
                .whenComplete((response, failure) -> releasePermit());
    }

    private Response workOut(TableView view, Decision decision, long askedAt) {
        if (System.nanoTime() - askedAt > MAX_WAIT.toNanos()) {
            throw Refusal.tooManyHints();
        }
        return ApiResponses.hint(view, adviser.apply(decision));
    }

    private synchronized CompletableFuture<Void> requestPermit(int queueLimit) {
        if (freePermits > 0) {
            freePermits--;
            return CompletableFuture.completedFuture(null);
        }
        if (waiting.size() >= queueLimit) {
            throw Refusal.tooManyHints();
        }
        CompletableFuture<Void> permit = new CompletableFuture<>();
        waiting.add(permit);
        return permit;
    }

    /** Wakes the next request outside the lock, since completing its future runs that request's code. */
    private void releasePermit() {
        nextInLineOrFreePermit().ifPresent(next -> next.complete(null));
    }

    private synchronized Optional<CompletableFuture<Void>> nextInLineOrFreePermit() {
        if (waiting.isEmpty()) {
            freePermits++;
        }
        return Optional.ofNullable(waiting.poll());
    }
}
