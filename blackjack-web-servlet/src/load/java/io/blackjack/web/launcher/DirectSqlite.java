package io.blackjack.web.launcher;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** Works on a server's SQLite file directly. The server wrote its layout and its saves, so any revision will do. */
final class DirectSqlite {
    private static final int TABLES = 100_000;
    private static final Duration MEASURING_TIME = Duration.ofSeconds(5);

    private DirectSqlite() {}

    /** Fills the store with copies of the last of the tables that it holds. */
    static void fill(Path folder, List<String> held) throws SQLException {
        try (Connection connection = open(folder);
                PreparedStatement copy =
                        connection.prepareStatement("INSERT INTO blackjack_tables (id, version, touched, save)"
                                + " SELECT ?, version, touched, save FROM blackjack_tables WHERE id = ?")) {
            connection.setAutoCommit(false);
            for (int rows = held.size(); rows < TABLES; rows++) {
                copy.setString(1, UUID.randomUUID().toString().replace("-", ""));
                copy.setString(2, held.get(held.size() - 1));
                copy.executeUpdate();
            }
            connection.commit();
        }
    }

    /** Returns how many moves' writes SQLite commits in a second on one thread, with no HTTP and no game. */
    static double commitsPerSecond(Path folder, List<String> ids) throws SQLException {
        try (Connection connection = open(folder);
                PreparedStatement update = connection.prepareStatement(
                        "UPDATE blackjack_tables SET version = version, touched = ?, save = save WHERE id = ?")) {
            long now = System.currentTimeMillis();
            int commits = 0;
            for (long end = System.nanoTime() + MEASURING_TIME.toNanos(); System.nanoTime() < end; commits++) {
                // SQLite skips the write of a row that stays the same.
                update.setLong(1, now + commits);
                update.setString(2, ids.get(commits % ids.size()));
                update.executeUpdate();
            }
            return (double) commits / MEASURING_TIME.toSeconds();
        }
    }

    /** Leaves the file in the journal mode that its server chose. */
    private static Connection open(Path folder) throws SQLException {
        return DriverManager.getConnection(SqliteDatabase.urlOf(folder.resolve("blackjack.db")) + "?synchronous=FULL");
    }
}
