package io.blackjack.web.launcher;

import static io.blackjack.web.launcher.SqliteDatabase.firstValue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * Writes backups of an SQLite database, and knows one again. A backup has a mark in its header until a server has run
 * on it, so that no live database and no other program's is ever taken for one.
 */
final class SqliteBackup {
    /** SQLite's {@code application_id} of a backup: "BJBK" in ASCII. */
    private static final int MARK = 0x424a424b;

    private SqliteBackup() {}

    /** Writes the copy under another name first, so that a failure leaves an earlier backup as it was. */
    static void write(Connection source, Path sourceFile, Path target) throws IOException, SQLException {
        Path destination = Files.exists(target) ? replaceable(target, source, sourceFile) : target.toAbsolutePath();
        Path folder = destination.getParent();
        if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new IOException("the backup's folder is missing or cannot be written");
        }
        // Only its owner can read a temporary file.
        Path copy = Files.createTempFile(folder, "blackjack-backup", ".tmp");
        try {
            try (PreparedStatement vacuum = source.prepareStatement("VACUUM INTO ?")) {
                vacuum.setString(1, copy.toString());
                vacuum.execute();
            }
            try (Connection written = DriverManager.getConnection(SqliteDatabase.urlOf(copy))) {
                setMark(written, MARK);
            }
            Files.move(copy, destination, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** Makes a restored backup a live database. */
    static void removeMark(Connection database) throws SQLException {
        if (isMarked(database)) {
            setMark(database, 0);
        }
    }

    /** Says whether a file is a backup, which a journal beside it then cannot belong to. */
    static boolean isStrangerTo(Path file, Path journal) throws IOException, SQLException {
        if (!isBackup(file)) {
            return false;
        }
        try (Connection database = unchanging(file)) {
            // A database whose migration was cut short looks like a backup of schema 1, and needs its journal.
            return isMarked(database) || journal.toString().endsWith("-wal");
        }
    }

    /**
     * Says whether a file is a backup, without changing it. Those of schema 1 have no mark, but differ from a live
     * database of that schema in not using the write-ahead log.
     */
    private static boolean isBackup(Path file) throws IOException {
        if (!Files.isRegularFile(file) || SqliteDatabase.usesWriteAheadLog(file)) {
            return false;
        }
        try (Connection database = unchanging(file)) {
            return isMarked(database)
                    || (firstValue(database, "SELECT version FROM blackjack_schema")
                                    .equals("1")
                            && firstValue(database, "SELECT COUNT(*) FROM sqlite_schema WHERE type = 'table'")
                                    .equals("2"));
        } catch (SQLException notOneOfOurs) {
            return false;
        }
    }

    /** Returns the real path of a file that a backup may replace, which is an earlier backup or an empty file. */
    private static Path replaceable(Path target, Connection source, Path sourceFile) throws IOException, SQLException {
        if (Files.isRegularFile(target) && Files.size(target) == 0) {
            return target.toRealPath();
        }
        if (Files.isSameFile(sourceFile, target) || !isBackup(target)) {
            throw new IOException("something of that name exists, and it is not an earlier backup");
        }
        try (Connection earlier = unchanging(target)) {
            if (!holdsTables(source) && holdsTables(earlier)) {
                throw new IOException("it holds no table, and the earlier backup does. Choose another name");
            }
        }
        return target.toRealPath();
    }

    /** Opens a file as it lies on the disk, whatever journal is beside it. */
    private static Connection unchanging(Path file) throws SQLException {
        return DriverManager.getConnection(SqliteDatabase.urlOf(file) + "?mode=ro&immutable=1");
    }

    private static boolean holdsTables(Connection database) throws SQLException {
        return firstValue(database, "SELECT EXISTS (SELECT 1 FROM blackjack_tables)")
                .equals("1");
    }

    private static boolean isMarked(Connection database) throws SQLException {
        return firstValue(database, "PRAGMA application_id").equals(Integer.toString(MARK));
    }

    private static void setMark(Connection database, int mark) throws SQLException {
        try (Statement sql = database.createStatement()) {
            sql.execute("PRAGMA application_id = " + mark);
        }
    }
}
