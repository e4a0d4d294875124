package io.blackjack.web;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * The layout of the database. A release that changes it must raise the version, and migrate older layouts in {@link
 * #createIfMissing}.
 */
final class Schema {
    private static final int VERSION = 1;
    private static final int NO_SCHEMA = 0;

    private Schema() {}

    /**
     * Says whether the database has this release's layout, after creating the table of versions if that is missing.
     * Call it outside a transaction: in one that has begun by reading, SQLite fails at once instead of waiting to
     * write.
     */
    static boolean isCurrent(Connection connection) throws SQLException {
        Sql.update(connection, "CREATE TABLE IF NOT EXISTS blackjack_schema (version INTEGER PRIMARY KEY)");
        return version(connection) == VERSION;
    }

    /**
     * Creates the layout in an empty database, and refuses that of a later release. Call it in a transaction, so that a
     * database has all of a layout or none.
     *
     * @return the version that the database had before
     */
    static int createIfMissing(Connection connection) throws SQLException {
        try (Statement sql = connection.createStatement()) {
            lock(connection);
            int found = version(connection);
            if (found > VERSION) {
                throw new SQLException("It has schema " + found + ", and this release reads only schema " + VERSION
                        + ". Use a newer release.");
            }
            if (found == NO_SCHEMA) {
                sql.execute("CREATE TABLE blackjack_tables (id TEXT PRIMARY KEY, version BIGINT NOT NULL,"
                        + " touched BIGINT NOT NULL, save TEXT NOT NULL)");
                sql.execute("CREATE INDEX blackjack_tables_touched ON blackjack_tables (touched)");
                sql.execute("INSERT INTO blackjack_schema (version) VALUES (1)");
            }
            return found;
        }
    }

    /**
     * Takes a lock until the end of the transaction. Any other transaction that calls this, on any server, waits until
     * then. The update changes nothing, but both databases lock the row for it.
     */
    static void lock(Connection connection) throws SQLException {
        Sql.update(connection, "UPDATE blackjack_schema SET version = version");
    }

    /** Returns the version of the database's layout, or 0 if it has none yet. */
    static int version(Connection connection) throws SQLException {
        try (Statement sql = connection.createStatement();
                ResultSet row = sql.executeQuery("SELECT version FROM blackjack_schema")) {
            return row.next() ? row.getInt(1) : NO_SCHEMA;
        }
    }
}
