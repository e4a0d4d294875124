package io.blackjack.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.time.InstantSource;

/** What follows from how long this server has run. Times are in milliseconds since 1970. */
final class Uptime {
    /** How long a player may keep the table waiting before the others may go on without them. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** This leaves the players of a restored backup time to come back, and its operator to notice. */
    private static final Duration WITHOUT_EXPIRY = Duration.ofDays(1);

    private final InstantSource clock;
    private final long start;

    Uptime(InstantSource clock) {
        this.clock = clock;
        start = clock.millis();
    }

    long now() {
        return clock.millis();
    }

    boolean isBeforeTheStart(long time) {
        return time < start;
    }

    /** Nobody could answer while the server was down, so that time does not count. */
    boolean hasWaitedLongEnoughSince(long time) {
        return now() - Math.max(time, start) >= PATIENCE.toMillis();
    }

    /** Returns the latest time of a last move at which a table has expired by now. */
    long expiryCutoff(Duration expiry) {
        return now() - start < WITHOUT_EXPIRY.toMillis() ? Long.MIN_VALUE : now() - MILLISECONDS.convert(expiry);
    }
}
