package io.blackjack.web;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Objects;
import javax.sql.DataSource;

/** Runs statements and transactions alike on SQLite and PostgreSQL, however a host has set up its pool. */
final class Sql {
    /** The SQLSTATE of a statement that was undone because it raced with another. */
    private static final String SERIALIZATION_FAILURE = "40001";

    private final DataSource database;
    private final String beginOnPostgres;

    /** Something to do with a connection, which it must not close. */
    @FunctionalInterface
    interface Work<T> {
        T run(Connection connection) throws SQLException;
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
        this.database = Objects.requireNonNull(database, "database");
        // Under READ COMMITTED each statement sees all that was committed before it, so a statement that follows a lock
        // sees what the lock's last holder did.
        this.beginOnPostgres = "BEGIN ISOLATION LEVEL READ COMMITTED;"
                + " SET LOCAL idle_in_transaction_session_timeout = "
                + timeouts.idleTransaction().toMillis() + ";"
                + " SET LOCAL lock_timeout = " + timeouts.lock().toMillis();
    }

    /**
     * Runs work that needs no transaction. If the host's pool is set to SERIALIZABLE, the database may undo it in a
     * race. It is then run again by {@link #inTransaction}, whose isolation level has no such failure.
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
     * Runs work in a transaction. That is begun and ended in SQL and not through JDBC, because SQLite's driver loses
     * track of its own transaction when a full disk has rolled it back.
     */
    <T> T inTransaction(Work<T> work) {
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
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    /** Runs a statement with a value for each question mark, and returns the number of rows that it changed. */
    static int update(Connection connection, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int index = 0; index < values.length; index++) {
                statement.setObject(index + 1, values[index]);
            }
            return statement.executeUpdate();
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
