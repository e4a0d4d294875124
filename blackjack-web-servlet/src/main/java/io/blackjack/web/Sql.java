package io.blackjack.web;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Objects;
import javax.sql.DataSource;

/** Runs statements and transactions alike on SQLite and PostgreSQL, however a host has set up its pool. */
final class Sql {
    /**
     * A frozen server is cut off before those who wait for its locks give up. Each statement sees what was committed
     * before it, so one that follows a lock sees all that the lock's last holder did.
     */
    private static final String BEGIN_ON_POSTGRES = "BEGIN ISOLATION LEVEL READ COMMITTED;"
            + " SET LOCAL idle_in_transaction_session_timeout = '3s'; SET LOCAL lock_timeout = '4s'";

    private static final String NOT_SERIALIZABLE = "40001";

    private final DataSource database;

    @FunctionalInterface
    interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    /** The message is the cause's first line: in later ones PostgreSQL may quote the row, with its id and its save. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Failure(SQLException cause) {
            super(String.valueOf(cause.getMessage()).lines().findFirst().orElse(""), cause);
        }
    }

    Sql(DataSource database) {
        this.database = Objects.requireNonNull(database, "database");
    }

    /** For one statement. A pool set to SERIALIZABLE may undo it in a race, which a transaction of ours cannot lose. */
    <T> T alone(Work<T> work) {
        try (Connection connection = database.getConnection()) {
            connection.setAutoCommit(true);
            return work.on(connection);
        } catch (SQLException e) {
            if (!NOT_SERIALIZABLE.equals(e.getSQLState())) {
                throw new Failure(e);
            }
        }
        return inTransaction(work);
    }

    /** In SQL, since SQLite's driver loses track of its own transaction when a full disk has rolled it back. */
    <T> T inTransaction(Work<T> work) {
        try (Connection connection = database.getConnection()) {
            connection.setAutoCommit(true);
            try {
                boolean postgres =
                        connection.getMetaData().getDatabaseProductName().equals("PostgreSQL");
                update(connection, postgres ? BEGIN_ON_POSTGRES : "BEGIN");
                T result = work.on(connection);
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
