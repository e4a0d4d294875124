package io.blackjack.web;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** The layout of the database. A release that changes it raises the version, and migrates the older ones here. */
final class Schema {
    private static final int VERSION = 1;

    private Schema() {}

    /** Call it outside a transaction: SQLite does not wait its turn in one that has begun by reading. */
    static boolean isCurrent(Connection connection) throws SQLException {
        Sql.update(connection, "CREATE TABLE IF NOT EXISTS blackjack_schema (version INTEGER PRIMARY KEY)");
        return version(connection) == VERSION;
    }

    /** Call it in a transaction, so that a database has all of a layout or none. Returns the version that it found. */
    static int lay(Connection connection) throws SQLException {
        try (Statement sql = connection.createStatement()) {
            lock(connection);
            int found = version(connection);
            if (found > VERSION) {
                throw new SQLException("It has schema " + found + ", and this release reads only schema " + VERSION
                        + ". Use a newer release.");
            }
            if (found == 0) {
                sql.execute("CREATE TABLE blackjack_tables (id TEXT PRIMARY KEY, version BIGINT NOT NULL,"
                        + " touched BIGINT NOT NULL, save TEXT NOT NULL)");
                sql.execute("CREATE INDEX blackjack_tables_touched ON blackjack_tables (touched)");
                sql.execute("INSERT INTO blackjack_schema (version) VALUES (1)");
            }
            return found;
        }
    }

    /** Makes every other transaction that calls this wait for the end of ours, on any server. */
    static void lock(Connection connection) throws SQLException {
        Sql.update(connection, "UPDATE blackjack_schema SET version = version");
    }

    /** Returns 0 before the first layout. */
    static int version(Connection connection) throws SQLException {
        try (Statement sql = connection.createStatement();
                ResultSet row = sql.executeQuery("SELECT version FROM blackjack_schema")) {
            return row.next() ? row.getInt(1) : 0;
        }
    }
}
