package io.blackjack.cli;

import io.blackjack.cli.io.StateFolder;
import io.blackjack.cli.io.Terminal;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.ExitCode;

/** Starts the console as a process. */
final class Main {
    private static final int SECONDS_TO_FINISH = 3;

    private Main() {}

    public static void main(String[] args) {
        // No option takes a date or a time, and picocli would load some twenty classes to be ready for them.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        Thread main = Thread.currentThread();
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> interruptAndWait(main, status)));
        try {
            Path state =
                    StateFolder.of(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
            status.complete(RootCommand.run(Terminal.ofProcess(), state, args));
        } finally {
            // This takes effect only if the command threw an Error, and so left the status open.
            status.complete(ExitCode.SOFTWARE);
        }
        System.exit(status.join());
    }

    /**
     * Runs when the JVM shuts down. If the command has not ended, as after Ctrl-C, this interrupts it and gives it a
     * few seconds to print its summary and choose the exit status.
     */
    private static void interruptAndWait(Thread main, CompletableFuture<Integer> status) {
        if (!status.isDone()) {
            main.interrupt();
            status.completeOnTimeout(ExitCode.SOFTWARE, SECONDS_TO_FINISH, TimeUnit.SECONDS);
            Runtime.getRuntime().halt(status.join());
        }
    }
}
