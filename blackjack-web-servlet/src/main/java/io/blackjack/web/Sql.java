package io.blackjack.web;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import javax.sql.DataSource;

/** Runs statements and transactions alike on SQLite and PostgreSQL, however a host has set up its pool. */
final class Sql {
    /** The SQLSTATE of a statement that was undone because it raced with another. */
    private static final String SERIALIZATION_FAILURE = "40001";

    /** The SQLSTATE of a statement that gave up waiting for a lock. */
    private static final String LOCK_NOT_AVAILABLE = "55P03";

    /** How long one attempt at a transaction waits in PostgreSQL for a lock, with a connection of the pool in hand. */
    private static final Duration LOCK_WAIT_PER_ATTEMPT = Duration.ofMillis(25);

    /** How long a transaction that met a lock leaves its connection to others before it tries again. */
    private static final Duration PAUSE_BETWEEN_ATTEMPTS = Duration.ofMillis(200);

    private final DataSource database;
    private final Duration lockTimeout;
    private final String beginOnPostgres;

    /** Something to do with a connection, which it must not close. */
    @FunctionalInterface
    interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    /** Makes something of a query's rows. */
    @FunctionalInterface
    interface Reader<T> {
        T read(ResultSet rows) throws SQLException;
    }

    /**
     * Says that the database failed. The message is safe to log: it is only the first line of the cause's, because in
     * later lines PostgreSQL may quote the row, with the table's id and its secret cards.
     */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Failure(SQLException cause) {
            super(String.valueOf(cause.getMessage()).lines().findFirst().orElse(""), cause);
        }
    }

    Sql(DataSource database, Timeouts timeouts) {
        this.database = database;
        this.lockTimeout = timeouts.lock();
        // Under READ COMMITTED each statement sees all that was committed before it, so a statement that follows a lock
        // sees what the lock's last holder did.
        this.beginOnPostgres = "BEGIN ISOLATION LEVEL READ COMMITTED;"
                + " SET LOCAL idle_in_transaction_session_timeout = "
                + timeouts.idleTransaction().toMillis() + ";"
                + " SET LOCAL lock_timeout = " + LOCK_WAIT_PER_ATTEMPT.toMillis();
    }

    /**
     * Runs a statement that changes no blackjack table. If the host's pool is set to SERIALIZABLE, the database may
     * undo it in a race. It is then run again by {@link #inTransaction}, whose isolation level has no such failure.
     */
    <T> T singleStatement(Work<T> work) {
        try (Connection connection = database.getConnection()) {
            connection.setAutoCommit(true);
            return work.run(connection);
        } catch (SQLException e) {
            if (!SERIALIZATION_FAILURE.equals(e.getSQLState())) {
                throw new Failure(e);
            }
        }
        return inTransaction(work);
    }

    /**
     * Runs work in a transaction. Nothing is committed until this server asks for it, so work that has failed here
     * cannot take effect later, not even if it was still waiting in the database when the driver gave up on it.
     *
     * <p>If another client holds a lock, the work is tried again until the lock's timeout. Most of that wait is spent
     * without a connection, so requests that need a locked row cannot empty the pool.
     */
    <T> T inTransaction(Work<T> work) {
        long start = System.nanoTime();
        while (true) {
            try {
                return attemptTransaction(work);
            } catch (SQLException e) {
                if (!LOCK_NOT_AVAILABLE.equals(e.getSQLState()) || System.nanoTime() - start > lockTimeout.toNanos()) {
                    throw new Failure(e);
                }
                pauseAfter(e);
            }
        }
    }

    /**
     * Begins and ends the transaction in SQL and not through JDBC, because SQLite's driver loses track of its own
     * transaction when a full disk has rolled it back.
     */
    private <T> T attemptTransaction(Work<T> work) throws SQLException {
        try (Connection connection = database.getConnection()) {
            connection.setAutoCommit(true);
            try {
                boolean postgres =
                        connection.getMetaData().getDatabaseProductName().equals("PostgreSQL");
                update(connection, postgres ? beginOnPostgres : "BEGIN");
                T result = work.run(connection);
                update(connection, "COMMIT");
                return result;
            } catch (SQLException | RuntimeException e) {
                rollBack(connection, e);
                throw e;
            }
        }
    }

    private static void pauseAfter(SQLException lockedOut) {
        try {
            Thread.sleep(PAUSE_BETWEEN_ATTEMPTS.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure(lockedOut);
        }
    }

    /** Runs a statement with a value for each question mark, and returns the number of rows that it changed. */
    static int update(Connection connection, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, List.of(values));
            return statement.executeUpdate();
        }
    }

    /** Runs a query with a value for each question mark. */
    static <T> T query(Connection connection, int timeoutSeconds, String sql, List<Object> values, Reader<T> reader)
            throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setQueryTimeout(timeoutSeconds);
            bind(statement, values);
            try (ResultSet rows = statement.executeQuery()) {
                return reader.read(rows);
            }
        }
    }

    private static void bind(PreparedStatement statement, List<Object> values) throws SQLException {
        for (int index = 0; index < values.size(); index++) {
            statement.setObject(index + 1, values.get(index));
        }
    }

    private static void rollBack(Connection connection, Exception cause) {
        try {
            update(connection, "ROLLBACK");
        } catch (SQLException e) {
            cause.addSuppressed(e);
        }
    }
}
