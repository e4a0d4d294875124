package io.blackjack.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.blackjack.table.Table;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.regex.Pattern;
import javax.sql.DataSource;

/** Saved tables, one to a row, in SQL that SQLite and PostgreSQL share. It keeps nothing in memory. */
final class TableStore {
    private static final int ID_BYTES = 16;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{" + 2 * ID_BYTES + "}");

    private final SecureRandom random = new SecureRandom();
    private final DataSource database;
    private final long expiryMillis;
    private final int maxTables;

    @FunctionalInterface
    private interface Work {
        void on(Connection connection) throws SQLException;
    }

    TableStore(DataSource database, Duration expiry, int maxTables) {
        this.database = database;
        this.expiryMillis = MILLISECONDS.convert(expiry);
        this.maxTables = maxTables;
    }

    /** The first line only: in later ones PostgreSQL may quote the row, with its id and its save. */
    static String cause(SQLException failure) {
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }

    /** On an empty PostgreSQL, either step may lose a race with another server, and then finds its work done. */
    void prepare() throws SQLException {
        for (int attempt = 1; ; attempt++) {
            try {
                try (Connection connection = connect()) {
                    Schema.begin(connection);
                }
                inTransaction(Schema::lay);
                return;
            } catch (SQLException e) {
                if (attempt == 3) {
                    throw e;
                }
            }
        }
    }

    void ping() throws SQLException {
        try (Connection connection = connect()) {
            Schema.version(connection);
        }
    }

    /** Returns the new table's id, having cleared away those that have expired. */
    String add(Table table) throws SQLException {
        byte[] bits = new byte[ID_BYTES];
        random.nextBytes(bits);
        String id = HexFormat.of().formatHex(bits);
        String save = table.save();
        inTransaction(connection -> {
            // Otherwise two transactions could both count room for one more.
            Schema.lock(connection);
            update(connection, "DELETE FROM blackjack_tables WHERE touched <= ?", expiredAt());
            String insert = "INSERT INTO blackjack_tables (id, version, touched, save)"
                    + " SELECT ?, ?, ?, ? WHERE (SELECT COUNT(*) FROM blackjack_tables) < ?";
            if (update(connection, insert, id, table.version(), System.currentTimeMillis(), save, maxTables) == 0) {
                throw Refusal.full();
            }
        });
        return id;
    }

    Table find(String id) throws SQLException {
        if (!ID.matcher(id).matches()) {
            throw Refusal.unknownTable();
        }
        // Restored after the connection is given back, as others may be waiting for it.
        return Table.restore(save(id));
    }

    /** The compare-and-set: returns false, and changes nothing, if the row is no longer at that version. */
    boolean replace(String id, long version, Table next) throws SQLException {
        String save = next.save();
        try (Connection connection = connect()) {
            String sql = "UPDATE blackjack_tables SET version = ?, touched = ?, save = ? WHERE id = ? AND version = ?";
            return update(connection, sql, next.version(), System.currentTimeMillis(), save, id, version) == 1;
        }
    }

    private String save(String id) throws SQLException {
        try (Connection connection = connect();
                PreparedStatement query =
                        connection.prepareStatement("SELECT save FROM blackjack_tables WHERE id = ? AND touched > ?")) {
            query.setString(1, id);
            query.setLong(2, expiredAt());
            try (ResultSet row = query.executeQuery()) {
                if (!row.next()) {
                    throw Refusal.unknownTable();
                }
                return row.getString(1);
            }
        }
    }

    private long expiredAt() {
        return System.currentTimeMillis() - expiryMillis;
    }

    /** In SQL, since SQLite's driver loses track of its own transaction when a full disk has rolled it back. */
    private void inTransaction(Work work) throws SQLException {
        try (Connection connection = connect()) {
            update(connection, "BEGIN");
            try {
                work.on(connection);
                update(connection, "COMMIT");
            } catch (SQLException | RuntimeException e) {
                rollBack(connection, e);
                throw e;
            }
        }
    }

    /** A host's pool may hand out connections that do not commit by themselves. */
    private Connection connect() throws SQLException {
        Connection connection = database.getConnection();
        try {
            connection.setAutoCommit(true);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    private static void rollBack(Connection connection, Exception cause) {
        try {
            update(connection, "ROLLBACK");
        } catch (SQLException e) {
            cause.addSuppressed(e);
        }
    }

    private static int update(Connection connection, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int index = 0; index < values.length; index++) {
                statement.setObject(index + 1, values[index]);
            }
            return statement.executeUpdate();
        }
    }
}
