package io.blackjack.web.launcher;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A pool for an SQLite file that lends no connection once the file or its log has been deleted or replaced. SQLite
 * itself would not notice, and would go on confirming moves that no later server can read.
 *
 * <p>A file that is deleted, or that another is moved over, no longer has its identity in the file system. One that is
 * overwritten keeps that, so it is known by a mark in its header instead. The mark is SQLite's schema version, which
 * only tells connections to read the schema again when it changes. Each server sets it to a random number at its start,
 * and SQLite gives every backup another.
 */
final class GuardedPool extends HikariDataSource {
    private static final int SCHEMA_VERSION_OFFSET = 40;

    /** This leaves SQLite room to count on from a mark. */
    private static final int MARK_BOUND = 1 << 30;

    private final WatchedFile database;
    private final WatchedFile log;

    /** This stays open until the process ends, because closing it would give up SQLite's locks on the same file. */
    private final RandomAccessFile header;

    private int knownMark;

    /** A file's path, with the identity that the file system gave it. Windows gives none, but keeps open files. */
    private record WatchedFile(Path path, @Nullable Object identity) {
        static WatchedFile at(Path path) throws IOException {
            return new WatchedFile(
                    path, Files.readAttributes(path, BasicFileAttributes.class).fileKey());
        }

        boolean isStillThere() throws IOException {
            return Objects.equals(at(path).identity, identity);
        }
    }

    GuardedPool(HikariConfig pool, SqliteFile file) throws IOException, SQLException {
        super(pool);
        try (Connection connection = super.getConnection();
                Statement sql = connection.createStatement()) {
            sql.execute("PRAGMA schema_version = " + ThreadLocalRandom.current().nextInt(1, MARK_BOUND));
            // This moves the mark from the log into the file.
            sql.execute("PRAGMA wal_checkpoint");
        }
        database = WatchedFile.at(file.path());
        log = WatchedFile.at(file.log());
        header = new RandomAccessFile(file.path().toFile(), "r");
        knownMark = markInFile();
    }

    @Override
    public Connection getConnection() throws SQLException {
        Connection connection = super.getConnection();
        boolean lent = false;
        try {
            if (!isUnreplaced(connection)) {
                throw new SQLException(database.path() + " or its -wal was deleted or replaced. Restart the server.");
            }
            lent = true;
            return connection;
        } finally {
            if (!lent) {
                connection.close();
            }
        }
    }

    /** Closes the pool, unless the file was replaced: SQLite would then write the old log into the new database. */
    @Override
    public void close() {
        try (Connection connection = super.getConnection()) {
            if (!isDatabaseUnreplaced(connection)) {
                return;
            }
        } catch (IOException | SQLException e) {
            return;
        }
        super.close();
    }

    private boolean isUnreplaced(Connection connection) throws SQLException {
        try {
            return log.isStillThere() && isDatabaseUnreplaced(connection);
        } catch (IOException missingOrEmptied) {
            return false;
        }
    }

    private synchronized boolean isDatabaseUnreplaced(Connection connection) throws IOException, SQLException {
        if (!database.isStillThere()) {
            return false;
        }
        int mark = markInFile();
        // If SQLite has the new number too, then it wrote it itself, for a change of the schema or for another server.
        if (mark != knownMark
                && mark != Integer.parseInt(SqliteDatabase.firstValue(connection, "PRAGMA schema_version"))) {
            return false;
        }
        knownMark = mark;
        return true;
    }

    private int markInFile() throws IOException {
        byte[] mark = new byte[Integer.BYTES];
        header.seek(SCHEMA_VERSION_OFFSET);
        header.readFully(mark);
        return ByteBuffer.wrap(mark).getInt();
    }
}
