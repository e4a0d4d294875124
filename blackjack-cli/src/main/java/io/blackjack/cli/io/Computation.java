package io.blackjack.cli.io;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Runs work that may take seconds. After the first second it says so on a terminal. The work has a thread of its own,
 * since the analysis does not look for interrupts, and Ctrl-C simply stops waiting for it.
 */
public final class Computation {
    /** Thrown in place of a result after Ctrl-C. */
    public static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private Computation() {}

    static <T> T run(Terminal terminal, Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        Thread thread = new Thread(task, "blackjack-computation");
        thread.setDaemon(true);
        thread.start();
        try {
            return await(task, terminal);
        } catch (InterruptedException e) {
            throw new Stopped();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }

    private static <T> T await(FutureTask<T> task, Terminal terminal) throws InterruptedException, ExecutionException {
        try {
            return task.get(1, TimeUnit.SECONDS);
        } catch (TimeoutException stillWorking) {
            if (!terminal.isStandardErrorATerminal()) {
                return task.get();
            }
            String notice = terminal.style().words().text("console.working");
            terminal.err().append(notice).append('\r').flush();
            try {
                return task.get();
            } finally {
                terminal.err()
                        .append('\r')
                        .append(" ".repeat(Layout.width(notice)))
                        .append('\r')
                        .flush();
            }
        }
    }
}
