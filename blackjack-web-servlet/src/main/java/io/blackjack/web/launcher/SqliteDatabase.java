package io.blackjack.web.launcher;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteOpenMode;

/** An SQLite database, which is set up in the same way whether a file's name or a URL names it. */
final class SqliteDatabase implements Database {
    static final String URL_PREFIX = "jdbc:sqlite:";

    /** What a crash may leave for SQLite to apply. The second is of release 0.3.0 and earlier. */
    private static final List<String> JOURNALS = List.of("-journal", "-wal");

    /** This byte of the header is 2 in a database that uses the write-ahead log. */
    private static final int JOURNAL_MODE_OFFSET = 18;

    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rw-------");

    private final String url;

    /** The database's file, or null if it is kept in memory. */
    private final @Nullable Path file;

    private SqliteDatabase(String url, @Nullable Path file) {
        this.url = url;
        this.file = file;
    }

    static SqliteDatabase inFile(Path path) {
        return new SqliteDatabase(urlOf(path), path);
    }

    /** In a URI, no character of the file's name can be taken for a setting. */
    static String urlOf(Path path) {
        return URL_PREFIX + path.toUri();
    }

    /** Reads a URL whose place is a file's name or a {@code file:} URI, and may be followed by settings. */
    static SqliteDatabase atUrl(String url) {
        String place = url.substring(URL_PREFIX.length()).replaceFirst("\\?.*", "");
        if (place.startsWith("file:")) {
            // The slash before a Windows drive is no part of its path, and a URI's plus sign is no space.
            String path = place.replaceFirst("^file:(//[^/]*)?(/(?=[A-Za-z]:))?", "");
            place = URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8);
        }
        boolean inMemory = place.isEmpty() || place.startsWith(":") || url.contains("mode=memory");
        return new SqliteDatabase(url, inMemory ? null : Path.of(place));
    }

    @Override
    public HikariDataSource open() throws IOException, SQLException {
        HikariConfig pool = new HikariConfig();
        pool.setJdbcUrl(url);
        pool.setDataSourceProperties(settings());
        pool.setConnectionTimeout(TIMEOUT.toMillis());
        // SQLite has one writer at a time, and the others sleep and poll. A queue for one connection is faster.
        pool.setMaximumPoolSize(1);
        // A database in memory lasts only as long as that connection.
        pool.setMaxLifetime(0);
        if (file != null) {
            createIfMissing(file);
            try (Connection connection = connectToWhole(file)) {
                makePrivate(file);
                for (Path journal : journalsOf(file)) {
                    makePrivate(journal);
                }
                // This ends any write-ahead log, which only a connection that is alone can do.
                firstValue(connection, "PRAGMA journal_mode = DELETE");
                SqliteBackup.removeMark(connection);
            }
            // With a rollback journal the file is whole between moves, and SQLite refuses to write to a deleted one.
            // A journal that stays commits half as fast again as one that is deleted each time.
            pool.addDataSourceProperty("journal_mode", "PERSIST");
            // If the pool renews its connection after the file was deleted, that must not begin an empty database.
            pool.setJdbcUrl(url.replace("mode=rwc", "mode=rw"));
            pool.addDataSourceProperty(
                    "open_mode", Integer.toString(SQLiteOpenMode.READWRITE.flag | SQLiteOpenMode.OPEN_URI.flag));
        }
        return new HikariDataSource(pool);
    }

    @Override
    public void backUpTo(Path target) throws IOException, SQLException {
        if (file == null || !Files.isRegularFile(file)) {
            throw new IOException("there is no such file");
        }
        try (Connection connection = connectToWhole(file)) {
            if (firstValue(connection, "SELECT COUNT(*) FROM sqlite_schema WHERE name = 'blackjack_tables'")
                    .equals("0")) {
                throw new SQLException("no blackjack server has used it");
            }
            SqliteBackup.write(connection, file, target);
        }
    }

    /**
     * Do not call this while the process has the file open in SQLite. Closing it again would give up SQLite's locks.
     */
    static boolean usesWriteAheadLog(Path file) throws IOException {
        return byteAt(file, JOURNAL_MODE_OFFSET) == 2;
    }

    /** Returns a byte from 0 to 255, or 0 beyond the end. A journal with nothing to apply begins with 0. */
    private static int byteAt(Path file, int offset) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            byte[] start = bytes.readNBytes(offset + 1);
            return start.length > offset ? Byte.toUnsignedInt(start[offset]) : 0;
        }
    }

    /** Opens the database, unless it is damaged, or was copied without its log or beside another's journal. */
    private Connection connectToWhole(Path path) throws IOException, SQLException {
        for (Path side : journalsOf(path)) {
            if (byteAt(side, 0) > 0 && SqliteBackup.isStrangerTo(path, side)) {
                throw new IOException("it is a backup, but " + side.getFileName()
                        + " beside it is left from the database that it replaced. Delete that file first");
            }
        }
        boolean usesLog = Files.isRegularFile(path) && usesWriteAheadLog(path);
        Connection connection = DriverManager.getConnection(url, settings());
        try {
            if (!firstValue(connection, "PRAGMA quick_check(1)").equals("ok")) {
                throw new SQLException("it is damaged, and must be restored from a backup");
            }
            if (usesLog
                    && firstValue(connection, "SELECT COUNT(*) FROM sqlite_schema")
                            .equals("0")) {
                throw new SQLException("it is empty, as a copy of a live database is without its -wal file");
            }
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** SQLite keeps these beside the target of a symbolic link. */
    private static List<Path> journalsOf(Path path) throws IOException {
        String real = path.toRealPath().toString();
        return JOURNALS.stream()
                .map(suffix -> Path.of(real + suffix))
                .filter(Files::exists)
                .toList();
    }

    private static void createIfMissing(Path path) throws IOException {
        if (!Files.exists(path)) {
            Path folder = path.toAbsolutePath().getParent();
            if (folder == null || !Files.isWritable(folder)) {
                throw new IOException("its folder is missing or cannot be written");
            }
            FileAttribute<?>[] ownerOnly = hasPermissions(path)
                    ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(OWNER_ONLY)}
                    : new FileAttribute<?>[0];
            Files.newByteChannel(path, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE), ownerOnly)
                    .close();
        }
    }

    /** SQLite gives each new journal the permissions of the file. */
    private static void makePrivate(Path path) throws IOException {
        if (!hasPermissions(path)) {
            return;
        }
        Set<PosixFilePermission> permissions = new HashSet<>(Files.getPosixFilePermissions(path));
        try {
            if (permissions.retainAll(OWNER_ONLY)) {
                Files.setPosixFilePermissions(path, permissions);
            }
        } catch (FileSystemException e) {
            throw new IOException("others can read it, and only its owner can change that. It holds every seed");
        }
    }

    private static boolean hasPermissions(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private static Properties settings() {
        Properties settings = new Properties();
        settings.setProperty("synchronous", "FULL");
        settings.setProperty("busy_timeout", Long.toString(TIMEOUT.toMillis()));
        return settings;
    }

    /** Runs a query that gives at least one row, and returns the first value of that row. */
    static String firstValue(Connection connection, String query) throws SQLException {
        try (Statement sql = connection.createStatement();
                ResultSet row = sql.executeQuery(query)) {
            row.next();
            return row.getString(1);
        }
    }
}
