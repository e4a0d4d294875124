package io.blackjack.cli.io;

import java.util.function.LongSupplier;

/** One line on standard error that is rewritten as a run goes on, and wiped at its end. Only a terminal gets it. */
public final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;
    private static final int LINE = 70;

    private final Terminal terminal;
    private final long total;
    private final LongSupplier nanoTime;
    private final boolean isShown;
    private long firstDone;
    private long firstTime;

    public ProgressBar(Terminal terminal, long total, LongSupplier nanoTime) {
        this.terminal = terminal;
        this.total = total;
        this.isShown = terminal.isErrorATerminal();
        this.nanoTime = nanoTime;
    }

    public void show(long done) {
        double share = (double) done / (double) total;
        String bar = Words.padEnd(terminal.style().bar((int) (WIDTH * share)), WIDTH);
        write(Words.format("[%s] %3d%%  %s", bar, (int) (100 * share), timeLeft(done)));
    }

    @Override
    public void close() {
        write("");
    }

    /** The pace is taken from the first rounds on, since working out the strategy comes before them. */
    private String timeLeft(long done) {
        long now = nanoTime.getAsLong();
        if (firstDone == 0) {
            firstDone = done;
            firstTime = now;
        }
        if (done == firstDone) {
            return "";
        }
        double secondsEach = (double) (now - firstTime) / 1e9 / (double) (done - firstDone);
        long seconds = (long) Math.ceil(secondsEach * (double) (total - done));
        return Words.format("%d:%02d:%02d left", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    private void write(String line) {
        if (isShown) {
            terminal.err().print("\r" + Words.padEnd(line, LINE) + "\r");
            terminal.err().flush();
        }
    }
}
