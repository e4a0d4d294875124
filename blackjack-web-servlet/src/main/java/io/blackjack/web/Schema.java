package io.blackjack.web;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * The layout of the database. A release that changes it must raise the version, and migrate older layouts in {@link
 * #upgrade}.
 */
final class Schema {
    private static final int VERSION = 2;
    private static final int NO_SCHEMA = 0;

    /** PostgreSQL's SQLSTATE for a table that does not exist. SQLite gives no states. */
    private static final String UNDEFINED_TABLE = "42P01";

    private static final int ROWS_IN_A_BATCH = 1000;

    private Schema() {}

    /**
     * Says whether the database has this release's layout, after creating the table of versions if that is missing.
     * Call it outside a transaction: in one that has begun by reading, SQLite fails at once instead of waiting to
     * write.
     */
    static boolean isCurrent(Connection connection) throws SQLException {
        try {
            return version(connection) == VERSION;
        } catch (SQLException e) {
            if (e.getSQLState() != null && !e.getSQLState().equals(UNDEFINED_TABLE)) {
                throw e;
            }
            // This is tried only now, since PostgreSQL asks for the right to create even where the table exists.
            Sql.update(connection, "CREATE TABLE IF NOT EXISTS blackjack_schema (version INTEGER PRIMARY KEY)");
            return false;
        }
    }

    /**
     * Brings an empty or older database to this layout, and refuses that of a later release. Call it in a transaction,
     * so that a database has all of a layout or none.
     *
     * @return the version that the database had before
     */
    static int upgrade(Connection connection) throws SQLException {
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
            if (found < 2) {
                sql.execute("ALTER TABLE blackjack_tables ADD COLUMN invite TEXT NOT NULL DEFAULT ''");
                sql.execute("ALTER TABLE blackjack_tables ADD COLUMN notes TEXT NOT NULL DEFAULT '"
                        + TableNotes.NONE.toJson() + "'");
                inviteToEveryTable(connection);
                sql.execute("CREATE INDEX blackjack_tables_invite ON blackjack_tables (invite)");
                sql.execute("CREATE TABLE blackjack_changes (table_id TEXT NOT NULL, version BIGINT NOT NULL,"
                        + " since BIGINT NOT NULL, round BIGINT NOT NULL, events TEXT NOT NULL, result TEXT NOT NULL,"
                        + " PRIMARY KEY (table_id, version))");
                sql.execute("UPDATE blackjack_schema SET version = 2");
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

    private static void inviteToEveryTable(Connection connection) throws SQLException {
        List<String> ids = new ArrayList<>();
        try (Statement sql = connection.createStatement();
                ResultSet rows = sql.executeQuery("SELECT id FROM blackjack_tables")) {
            while (rows.next()) {
                ids.add(rows.getString(1));
            }
        }
        try (PreparedStatement update =
                connection.prepareStatement("UPDATE blackjack_tables SET invite = ? WHERE id = ?")) {
            for (int index = 0; index < ids.size(); index++) {
                update.setString(1, Keys.random());
                update.setString(2, ids.get(index));
                update.addBatch();
                if (index % ROWS_IN_A_BATCH == 0) {
                    update.executeBatch();
                }
            }
            update.executeBatch();
        }
    }

    /** Returns the version of the database's layout, or 0 if it has none yet. */
    private static int version(Connection connection) throws SQLException {
        try (Statement sql = connection.createStatement();
                ResultSet row = sql.executeQuery("SELECT version FROM blackjack_schema")) {
            return row.next() ? row.getInt(1) : NO_SCHEMA;
        }
    }
}
