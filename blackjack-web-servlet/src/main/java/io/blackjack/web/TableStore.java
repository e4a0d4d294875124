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
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import javax.sql.DataSource;

/**
 * Keeps the saved blackjack tables in the database, one to a row. It holds none in memory, so several servers can share
 * the rows. Every method throws {@link Sql.Failure} if the database fails.
 */
final class TableStore {
    private static final int ID_BYTES = 16;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{" + 2 * ID_BYTES + "}");
    private static final int ATTEMPTS_TO_PREPARE = 3;

    private final SecureRandom random = new SecureRandom();
    private final Sql sql;
    private final long expiryMillis;
    private final int maxTables;
    private final Duration openingTimeout;
    private final int readTimeoutSeconds;

    /**
     * Lets this server add one table at a time. The database's lock would do that too, but requests that waited there
     * would each hold a connection of the pool, and leave none for the moves.
     */
    private final Semaphore opening = new Semaphore(1, true);

    record Row(long version, String save) {
        Table restore() {
            return Table.restore(save);
        }
    }

    TableStore(DataSource database, Duration expiry, int maxTables, Timeouts timeouts) {
        if (expiry.isNegative() || expiry.isZero() || maxTables < 1) {
            throw new IllegalArgumentException(
                    "expiry and maxTables must be above zero, not " + expiry + " and " + maxTables + ".");
        }
        this.sql = new Sql(database, timeouts);
        this.expiryMillis = MILLISECONDS.convert(expiry);
        this.maxTables = maxTables;
        this.openingTimeout = timeouts.openingQueue();
        this.readTimeoutSeconds = Math.toIntExact(timeouts.lock().toSeconds());
    }

    /**
     * Creates the schema if it is missing. On an empty PostgreSQL, each of the two steps can fail once because another
     * server is doing the same. The next attempt then finds that step done.
     */
    void prepare() {
        for (int attempt = 1; ; attempt++) {
            try {
                if (!sql.singleStatement(Schema::isCurrent)) {
                    sql.inTransaction(Schema::createIfMissing);
                }
                return;
            } catch (Sql.Failure e) {
                if (attempt == ATTEMPTS_TO_PREPARE) {
                    throw e;
                }
            }
        }
    }

    void ping() {
        sql.singleStatement(Schema::version);
    }

    /** Stores a new table and returns its id. It deletes the expired tables first, and refuses if the store is full. */
    String add(Table table) {
        byte[] bits = new byte[ID_BYTES];
        random.nextBytes(bits);
        String id = HexFormat.of().formatHex(bits);
        String save = table.save();
        awaitTurnToOpen();
        try {
            boolean inserted = sql.inTransaction(connection -> insertIfRoom(connection, id, table.version(), save));
            if (!inserted) {
                throw Refusal.storeFull();
            }
            return id;
        } finally {
            opening.release();
        }
    }

    /** Returns the row of a table, and refuses an id that is unknown or has expired. */
    Row find(String id) {
        if (!ID.matcher(id).matches()) {
            throw Refusal.unknownTable();
        }
        return sql.singleStatement(connection -> {
            try (PreparedStatement query = connection.prepareStatement(
                    "SELECT version, save FROM blackjack_tables WHERE id = ? AND touched > ?")) {
                // No row's lock holds up a read, but a lock on all of them does.
                query.setQueryTimeout(readTimeoutSeconds);
                query.setString(1, id);
                query.setLong(2, expiryCutoff());
                try (ResultSet row = query.executeQuery()) {
                    if (!row.next()) {
                        throw Refusal.unknownTable();
                    }
                    return new Row(row.getLong(1), row.getString(2));
                }
            }
        });
    }

    /** Replaces a table if its row is still at that version, and says whether it was. Of racing moves, one wins. */
    boolean replaceIfAtVersion(String id, long version, Table next) {
        String save = next.save();
        String update = "UPDATE blackjack_tables SET version = ?, touched = ?, save = ? WHERE id = ? AND version = ?";
        int changedRows = sql.inTransaction(connection ->
                Sql.update(connection, update, next.version(), System.currentTimeMillis(), save, id, version));
        return changedRows == 1;
    }

    private boolean insertIfRoom(Connection connection, String id, long version, String save) throws SQLException {
        // Without the lock, two servers could both find room for the last table.
        Schema.lock(connection);
        Sql.update(connection, "DELETE FROM blackjack_tables WHERE touched <= ?", expiryCutoff());
        String insert = "INSERT INTO blackjack_tables (id, version, touched, save)"
                + " SELECT ?, ?, ?, ? WHERE (SELECT COUNT(*) FROM blackjack_tables) < ?";
        return Sql.update(connection, insert, id, version, System.currentTimeMillis(), save, maxTables) > 0;
    }

    private void awaitTurnToOpen() {
        try {
            if (opening.tryAcquire(openingTimeout.toMillis(), MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new Sql.Failure(
                new SQLException("A new table waited " + openingTimeout.toSeconds() + " s for those before it."));
    }

    /** Returns the latest time of a last move at which a table has expired by now. */
    private long expiryCutoff() {
        return System.currentTimeMillis() - expiryMillis;
    }
}
