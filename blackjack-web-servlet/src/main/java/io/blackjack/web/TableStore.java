package io.blackjack.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.blackjack.table.Table;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import javax.sql.DataSource;

/** Saved tables, one to a row. It keeps nothing in memory, and throws {@link Sql.Failure} if the database fails. */
final class TableStore {
    private static final int ID_BYTES = 16;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{" + 2 * ID_BYTES + "}");
    private static final int SECONDS_TO_OPEN = 5;

    private final SecureRandom random = new SecureRandom();
    private final Sql sql;
    private final long expiryMillis;
    private final int maxTables;

    /** Tables are opened one at a time. Those who wait do so here, and leave the pool's connections to the moves. */
    private final Semaphore opening = new Semaphore(1, true);

    record Row(long version, String save) {
        Table table() {
            return Table.restore(save);
        }
    }

    TableStore(DataSource database, Duration expiry, int maxTables) {
        if (expiry.isNegative() || expiry.isZero() || maxTables < 1) {
            throw new IllegalArgumentException(
                    "expiry and maxTables must be above zero, not " + expiry + " and " + maxTables + ".");
        }
        this.sql = new Sql(database);
        this.expiryMillis = MILLISECONDS.convert(expiry);
        this.maxTables = maxTables;
    }

    /** On an empty PostgreSQL, either step may lose a race with another server, and then finds its work done. */
    void prepare() {
        for (int attempt = 1; ; attempt++) {
            try {
                if (!sql.alone(Schema::isCurrent)) {
                    sql.inTransaction(Schema::lay);
                }
                return;
            } catch (Sql.Failure e) {
                if (attempt == 3) {
                    throw e;
                }
            }
        }
    }

    void ping() {
        sql.alone(Schema::version);
    }

    /** Returns the new table's id, having cleared away those that have expired. */
    String add(Table table) {
        byte[] bits = new byte[ID_BYTES];
        random.nextBytes(bits);
        String id = HexFormat.of().formatHex(bits);
        String save = table.save();
        awaitTurnToOpen();
        try {
            if (sql.inTransaction(connection -> insert(connection, id, table.version(), save)) == 0) {
                throw Refusal.full();
            }
            return id;
        } finally {
            opening.release();
        }
    }

    Row find(String id) {
        if (!ID.matcher(id).matches()) {
            throw Refusal.unknownTable();
        }
        return sql.alone(connection -> {
            try (PreparedStatement query = connection.prepareStatement(
                    "SELECT version, save FROM blackjack_tables WHERE id = ? AND touched > ?")) {
                query.setString(1, id);
                query.setLong(2, expiredAt());
                try (ResultSet row = query.executeQuery()) {
                    if (!row.next()) {
                        throw Refusal.unknownTable();
                    }
                    return new Row(row.getLong(1), row.getString(2));
                }
            }
        });
    }

    /** The compare-and-set: returns false, and changes nothing, if the row is no longer at that version. */
    boolean replace(String id, long version, Table next) {
        String save = next.save();
        String update = "UPDATE blackjack_tables SET version = ?, touched = ?, save = ? WHERE id = ? AND version = ?";
        return sql.alone(connection ->
                        Sql.update(connection, update, next.version(), System.currentTimeMillis(), save, id, version))
                == 1;
    }

    private int insert(Connection connection, String id, long version, String save) throws SQLException {
        // Otherwise two servers could both count room for one more.
        Schema.lock(connection);
        Sql.update(connection, "DELETE FROM blackjack_tables WHERE touched <= ?", expiredAt());
        String insert = "INSERT INTO blackjack_tables (id, version, touched, save)"
                + " SELECT ?, ?, ?, ? WHERE (SELECT COUNT(*) FROM blackjack_tables) < ?";
        return Sql.update(connection, insert, id, version, System.currentTimeMillis(), save, maxTables);
    }

    private void awaitTurnToOpen() {
        try {
            if (opening.tryAcquire(SECONDS_TO_OPEN, SECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new Sql.Failure(new SQLException("A new table waited " + SECONDS_TO_OPEN + " s for those before it."));
    }

    private long expiredAt() {
        return System.currentTimeMillis() - expiryMillis;
    }
}
