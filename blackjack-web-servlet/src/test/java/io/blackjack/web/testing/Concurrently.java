package io.blackjack.web.testing;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs a task on many threads that start at the same instant. Each call of the task is given its thread's index. */
public final class Concurrently {
    private Concurrently() {}

    public static <T> List<T> run(int threads, IntFunction<T> work) {
        return start(threads, work).stream().map(CompletableFuture::join).toList();
    }

    public static <T> List<CompletableFuture<T>> start(int threads, IntFunction<T> work) {
        Phaser gate = new Phaser(threads);
        return IntStream.range(0, threads)
                .mapToObj(index -> CompletableFuture.supplyAsync(
                        () -> {
                            gate.arriveAndAwaitAdvance();
                            return work.apply(index);
                        },
                        task -> new Thread(task).start()))
                .toList();
    }
}
