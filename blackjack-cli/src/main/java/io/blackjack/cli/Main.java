package io.blackjack.cli;

import io.blackjack.cli.io.Terminal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.ExitCode;

/** Starts the console as a process. */
final class Main {
    private static final int SECONDS_TO_FINISH = 3;

    private Main() {}

    public static void main(String[] args) {
        Thread main = Thread.currentThread();
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(main, status)));
        try {
            status.complete(Blackjack.run(Terminal.ofProcess(), args));
        } finally {
            status.complete(ExitCode.SOFTWARE);
        }
        System.exit(status.join());
    }

    /** Ctrl-C reaches a command as an interrupt, so that it can say its last words and choose the exit status. */
    private static void finish(Thread main, CompletableFuture<Integer> status) {
        if (!status.isDone()) {
            main.interrupt();
            status.completeOnTimeout(ExitCode.SOFTWARE, SECONDS_TO_FINISH, TimeUnit.SECONDS);
            Runtime.getRuntime().halt(status.join());
        }
    }
}
