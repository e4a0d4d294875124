package io.blackjack.web;

import java.time.Duration;

/**
 * How much the database keeps.
 *
 * @param expiry how long a table is kept after its last move
 */
record Limits(Duration expiry, int maxTables) {
    Limits {
        if (expiry.isNegative() || expiry.isZero() || maxTables < 1) {
            throw new IllegalArgumentException(
                    "expiry and maxTables must be above zero, not " + expiry + " and " + maxTables + ".");
        }
    }
}
