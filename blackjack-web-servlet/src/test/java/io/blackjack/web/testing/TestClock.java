package io.blackjack.web.testing;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** Runs as the real clock does, and can be put forward. */
public final class TestClock implements InstantSource {
    private volatile Duration ahead = Duration.ZERO;

    public void pass(Duration time) {
        ahead = ahead.plus(time);
    }

    @Override
    public Instant instant() {
        return Instant.now().plus(ahead);
    }
}
