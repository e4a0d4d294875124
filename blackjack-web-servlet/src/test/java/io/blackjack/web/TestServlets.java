package io.blackjack.web;

import io.blackjack.analysis.Analysis;
import java.time.Duration;
import java.time.InstantSource;
import javax.sql.DataSource;

/** Makes servlets with timeouts or a clock of a test's choosing. */
public final class TestServlets {
    /** A test can wait for this to pass. */
    private static final Duration SHORT = Duration.ofSeconds(1);

    /** This does not pass during a test, however slow the machine is. */
    private static final Duration LONG = Duration.ofMinutes(5);

    static final Timeouts LONG_TIMEOUTS = new Timeouts(LONG, LONG, LONG, LONG);
    static final Timeouts SHORT_BODY_TIMEOUT = new Timeouts(SHORT, LONG, LONG, LONG);
    static final Timeouts SHORT_OPENING_TIMEOUTS = new Timeouts(LONG, SHORT, SHORT, LONG);
    static final Timeouts SHORT_BODY_AND_LOCK_TIMEOUTS = new Timeouts(SHORT, LONG, SHORT.multipliedBy(2), LONG);
    static final Timeouts SHORT_IDLE_TIMEOUT = new Timeouts(LONG, LONG, LONG, SHORT);

    private TestServlets() {}

    static BlackjackServlet withTimeouts(DataSource database, Timeouts timeouts) {
        return new BlackjackServlet(
                database,
                new Limits(Duration.ofDays(1), 100),
                new HintQueue(Analysis::advise, 10),
                timeouts,
                InstantSource.system());
    }

    /** Keeps tables for 30 days. */
    public static BlackjackServlet withClock(DataSource database, int maxTables, InstantSource clock) {
        return new BlackjackServlet(
                database,
                new Limits(Duration.ofDays(30), maxTables),
                new HintQueue(Analysis::advise, 10),
                Timeouts.DEFAULT,
                clock);
    }
}
