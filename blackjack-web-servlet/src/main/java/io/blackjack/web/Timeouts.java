package io.blackjack.web;

import java.time.Duration;

/**
 * How long the servlet waits for clients and for the database. Only tests use other values than {@link #DEFAULT}.
 *
 * @param body how long a client may take to send a request's body
 * @param openingQueue how long a new table waits for those that this server is opening before it
 * @param lock how long a transaction on PostgreSQL, or a read of a table, waits for a lock
 * @param idleTransaction how long PostgreSQL lets a transaction of ours stand idle before it cuts the connection. This
 *     is shorter than {@code lock}, so that a frozen server loses its locks before those who wait for them give up.
 */
record Timeouts(Duration body, Duration openingQueue, Duration lock, Duration idleTransaction) {
    static final Timeouts DEFAULT =
            new Timeouts(Duration.ofSeconds(10), Duration.ofSeconds(5), Duration.ofSeconds(4), Duration.ofSeconds(3));
}
