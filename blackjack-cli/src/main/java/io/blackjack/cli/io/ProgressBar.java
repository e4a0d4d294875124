package io.blackjack.cli.io;

import java.util.function.LongSupplier;

/**
 * Shows a simulation's progress in one line of standard error, which is rewritten as the run goes on and wiped at its
 * end. Nothing is written unless standard error is a terminal.
 */
public final class ProgressBar implements AutoCloseable {
    private static final int BAR_WIDTH = 30;
    private static final int LINE_WIDTH = 70;
    private static final double NANOS_PER_SECOND = 1e9;

    private final Terminal terminal;
    private final long total;
    private final LongSupplier nanoTime;
    private final boolean isShown;
    private long doneAtFirstReport;
    private long timeOfFirstReport;

    public ProgressBar(Terminal terminal, long total, LongSupplier nanoTime) {
        this.terminal = terminal;
        this.total = total;
        this.isShown = terminal.isStandardErrorATerminal();
        this.nanoTime = nanoTime;
    }

    public void show(long done) {
        double share = (double) done / (double) total;
        String bar = Layout.padEnd(terminal.style().bar((int) (BAR_WIDTH * share)), BAR_WIDTH);
        write(Phrases.format("[%s] %3d%%  %s", bar, (int) (100 * share), timeLeft(done)));
    }

    @Override
    public void close() {
        write("");
    }

    /** The pace is measured from the first report, because the time before it went on working out the strategy. */
    private String timeLeft(long done) {
        long now = nanoTime.getAsLong();
        if (doneAtFirstReport == 0) {
            doneAtFirstReport = done;
            timeOfFirstReport = now;
        }
        if (done == doneAtFirstReport) {
            return "";
        }
        double secondsSoFar = (double) (now - timeOfFirstReport) / NANOS_PER_SECOND;
        double secondsEach = secondsSoFar / (double) (done - doneAtFirstReport);
        long seconds = (long) Math.ceil(secondsEach * (double) (total - done));
        return Phrases.format("%d:%02d:%02d left", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    private void write(String line) {
        if (isShown) {
            terminal.err().print("\r" + Layout.padEnd(line, LINE_WIDTH) + "\r");
            terminal.err().flush();
        }
    }
}
