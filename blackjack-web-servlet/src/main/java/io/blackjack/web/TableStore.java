package io.blackjack.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the saved blackjack tables in the database, one to a row. It holds none in memory, so several servers can share
 * the rows. Every method throws {@link Sql.Failure} if the database fails.
 */
final class TableStore {
    private static final Logger LOG = LoggerFactory.getLogger(TableStore.class);
    private static final int ATTEMPTS_TO_PREPARE = 3;

    /** The check of health writes more than any move does. */
    private static final int PROBE_BYTES = 32_768;

    private final Sql sql;
    private final Limits limits;
    private final Uptime uptime;
    private final Duration openingTimeout;
    private final int readTimeoutSeconds;

    /**
     * Lets this server add one table at a time. The database's lock would do that too, but requests that waited there
     * would each hold a connection of the pool, and leave none for the moves.
     */
    private final Semaphore opening = new Semaphore(1, true);

    private record Opening(int expired, boolean hadRoom) {}

    TableStore(DataSource database, Limits limits, Timeouts timeouts, Uptime uptime) {
        this.sql = new Sql(database, timeouts);
        this.limits = limits;
        this.uptime = uptime;
        this.openingTimeout = timeouts.openingQueue();
        this.readTimeoutSeconds = Math.toIntExact(timeouts.lock().toSeconds());
    }

    /**
     * Creates or migrates the schema. On an empty PostgreSQL, each of the two steps can fail once because another
     * server is doing the same. The next attempt then finds that step done.
     */
    void prepare() {
        for (int attempt = 1; ; attempt++) {
            try {
                if (!sql.singleStatement(Schema::isCurrent)) {
                    sql.inTransaction(Schema::upgrade);
                }
                return;
            } catch (Sql.Failure e) {
                if (attempt == ATTEMPTS_TO_PREPARE) {
                    throw e;
                }
            }
        }
    }

    /** Writes a row and deletes it again, since a full disk or a deleted file can still be read. */
    void checkHealth() {
        String id = Keys.random();
        sql.inTransaction(connection -> {
            Sql.update(
                    connection,
                    "INSERT INTO blackjack_changes (table_id, version, since, round, events, result) VALUES (?,"
                            + " 0, 0, 0, ?, '')",
                    id,
                    " ".repeat(PROBE_BYTES));
            return Sql.update(connection, "DELETE FROM blackjack_changes WHERE table_id = ?", id);
        });
    }

    /** Stores a new table. It deletes the expired tables first, and refuses if the store is full. */
    void add(StoredTable table, Change change) {
        History history = History.of(change);
        awaitTurnToOpen();
        try {
            Opening done = sql.inTransaction(connection -> {
                // Without the lock, two servers could both find room for the last table.
                Schema.lock(connection);
                Opening tried = new Opening(deleteExpired(connection), insertIfRoom(connection, table));
                if (tried.hadRoom()) {
                    history.append(connection, table, change);
                }
                return tried;
            });
            if (done.expired() > 0) {
                LOG.info("Expired tables deleted: {}", done.expired());
            }
            if (!done.hadRoom()) {
                throw Refusal.storeFull();
            }
        } finally {
            opening.release();
        }
    }

    /**
     * Returns the row that a key leads to, and refuses one that is unknown or has expired. {@link Caller} checks the
     * rest.
     */
    StoredTable find(String key) {
        String tablePart = Keys.tablePart(key);
        return read(
                "SELECT id, invite, version, touched, save, notes FROM blackjack_tables WHERE (id = ? OR invite"
                        + " = ?) AND touched > ?",
                List.of(tablePart, tablePart, uptime.expiryCutoff(limits.expiry())),
                row -> {
                    if (!row.next()) {
                        throw Refusal.unknownTable();
                    }
                    return new StoredTable(
                            row.getString("id"),
                            row.getString("invite"),
                            row.getLong("version"),
                            row.getLong("touched"),
                            row.getString("save"),
                            TableNotes.parse(row.getString("notes")));
                });
    }

    /** Returns what has happened after a version, up to that of the row. */
    History historyOf(StoredTable table, long since) {
        return read(
                "SELECT version, since, events, result FROM blackjack_changes WHERE table_id = ? AND version >"
                        + " ? AND version <= ? ORDER BY version",
                List.of(table.id(), since, table.version()),
                rows -> History.read(rows, table, since));
    }

    /**
     * Replaces a table if its row is still as the change found it, and says whether it was. Of racing moves, one wins.
     */
    boolean replace(StoredTable next, Change change, History history) {
        String update = "UPDATE blackjack_tables SET version = ?, touched = ?, save = ?, notes = ? WHERE id = ? AND"
                + " version = ?";
        String notes = next.notes().toJson();
        return sql.inTransaction(connection -> {
            if (Sql.update(
                            connection,
                            update,
                            next.version(),
                            next.touched(),
                            next.save(),
                            notes,
                            next.id(),
                            change.since())
                    == 0) {
                return false;
            }
            history.append(connection, next, change);
            return true;
        });
    }

    private <T> T read(String query, List<Object> values, Sql.Reader<T> reader) {
        // No row's lock holds up a read, but a lock on all of them does.
        return sql.singleStatement(connection -> Sql.query(connection, readTimeoutSeconds, query, values, reader));
    }

    private int deleteExpired(Connection connection) throws SQLException {
        long cutoff = uptime.expiryCutoff(limits.expiry());
        Sql.update(
                connection,
                "DELETE FROM blackjack_changes WHERE table_id IN (SELECT id FROM blackjack_tables WHERE touched <= ?)",
                cutoff);
        return Sql.update(connection, "DELETE FROM blackjack_tables WHERE touched <= ?", cutoff);
    }

    private boolean insertIfRoom(Connection connection, StoredTable table) throws SQLException {
        String insert = "INSERT INTO blackjack_tables (id, invite, version, touched, save, notes)"
                + " SELECT ?, ?, ?, ?, ?, ? WHERE (SELECT COUNT(*) FROM blackjack_tables) < ?";
        return Sql.update(
                        connection,
                        insert,
                        table.id(),
                        table.invite(),
                        table.version(),
                        table.touched(),
                        table.save(),
                        table.notes().toJson(),
                        limits.maxTables())
                > 0;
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
}
